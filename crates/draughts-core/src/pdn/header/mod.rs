//! The tags that describe the game itself: reading them, and keeping them true.
//!
//! A tag that is understood is rewritten in its strict form. Where the reader had to guess, the
//! tags and the notation stay as they were, so that a rewritten file still shows the doubt.

mod game;
mod game_type;
mod numbering;
mod result;
mod start;

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use game_support::{Lenient, Tags, plain_char};
use game_trait::Excerpt;
pub(crate) use result::{RESULT_FORMAT, declared, restate_result, termination};

use super::syntax::{Draft, Place, tag};
use super::warning::{MAX_WARNINGS, Warning, WarningKind};
use super::{Convention, Dialect, ReadErrorKind};
use crate::piece::Color;

/// Why a game cannot be read, and where.
pub(crate) struct Fault<P: Dialect> {
    pub(crate) place: Place,
    pub(crate) move_number: Option<u32>,
    pub(crate) move_text: Option<Excerpt>,
    pub(crate) kind: ReadErrorKind<P>,
}

impl<P: Dialect> Fault<P> {
    pub(crate) const fn at(place: Place, kind: ReadErrorKind<P>) -> Self {
        Self { place, move_number: None, move_text: None, kind }
    }
}

/// How one record is written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    /// The side whose moves carry the numbers, and whose points come first in a score.
    pub(crate) first: Color,
    pub(crate) algebraic: bool,
}

impl Style {
    pub(crate) const fn usual(convention: &Convention) -> Self {
        Self { first: convention.starter, algebraic: convention.is_algebraic }
    }
}

/// A draft that is being turned into a record.
pub(crate) struct Reading {
    pub(crate) draft: Draft,
}

impl Reading {
    pub(crate) const fn new(draft: Draft) -> Self {
        Self { draft }
    }

    pub(crate) fn warn(&mut self, place: Place, kind: WarningKind) {
        // Collects more than the record keeps, so that warnings about prose leave room for tags'.
        if self.draft.warnings.len() < 2 * MAX_WARNINGS {
            self.draft.warnings.push((place, kind));
        }
    }

    /// The tags, and the first warnings in the order of the text.
    pub(crate) fn finish(mut self) -> (Tags, Vec<Warning>) {
        self.draft.warnings.sort_by_key(|&(place, _)| place);
        let kept = self.draft.warnings.into_iter().take(MAX_WARNINGS);
        let warning = |(Place { line, column }, kind)| Warning { line, column, kind };
        (self.draft.tags, kept.map(warning).collect())
    }

    /// The place and the value of a tag that says something.
    pub(crate) fn stated(&self, name: &str) -> Option<(Place, String)> {
        let value = stated(&self.draft.tags, name)?;
        let place = self.draft.tag_places.get(self.draft.tags.index_of(name)?);
        Some((*place.unwrap_or(&self.draft.place), value))
    }
}

/// A tag's value in plain characters, unless it is one that programs write for "unknown".
fn stated(tags: &Tags, name: &str) -> Option<String> {
    let value: String = tags.get(name)?.trimmed().chars().filter_map(plain_char).collect();
    (!matches!(value.as_str(), "" | "?" | "-" | "*")).then_some(value)
}

/// Makes `tags` describe a game from `start`, up to its result.
pub(crate) fn describe<P: Dialect>(tags: &mut Tags, start: &P) {
    let (opening, rules) = (&P::new(start.rules()), P::rules_text(start));
    let is_another_programs = |text: &str| matches!(P::read_rules(opening, text), Ok(None));
    let fen = (start != opening).then(|| start.to_string());
    tags.put(tag::GAME_TYPE, Some(&start.convention().number.to_string()));
    if rules.is_some() || !tags.get(tag::RULES).is_some_and(is_another_programs) {
        tags.put(tag::RULES, rules.as_deref());
    }
    tags.put(tag::SETUP, fen.as_ref().map(|_| "1"));
    tags.put(tag::FEN, fen.as_deref());
}
