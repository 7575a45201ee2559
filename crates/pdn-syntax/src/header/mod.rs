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
pub use result::Verdict;
pub(crate) use result::{RESULT_FORMAT, restate_result, verdict};

use crate::dialect::{Convention, Dialect, Side};
use crate::line::Api;
use crate::syntax::{Doubt, Draft, MAX_WARNINGS, Place, tag};

/// Why a game cannot be read, and where.
#[derive(Debug)]
#[expect(missing_docs, reason = "the public `ReadError` documents these")]
pub struct Fault<A: Api> {
    pub place: Place,
    pub move_number: Option<u32>,
    pub move_text: Option<Excerpt>,
    pub kind: A::ErrorKind,
}

impl<A: Api> Fault<A> {
    pub(crate) const fn at(place: Place, kind: A::ErrorKind) -> Self {
        Self { place, move_number: None, move_text: None, kind }
    }
}

/// How one record is written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    /// The side whose moves carry the numbers, and whose points come first in a score.
    pub(crate) first: Side,
    pub(crate) algebraic: bool,
}

impl Style {
    pub(crate) const fn usual(convention: &Convention) -> Self {
        Self { first: convention.starter, algebraic: convention.is_algebraic }
    }
}

/// A draft that is being turned into a record.
pub(crate) struct Reading<A: Api> {
    pub(crate) draft: Draft,
    warnings: Vec<(Place, A::WarningKind)>,
}

impl<A: Api> Reading<A> {
    pub(crate) fn new(draft: Draft) -> Self {
        let warnings = draft.doubts.iter().map(|&(at, doubt)| (at, A::doubt(doubt))).collect();
        Self { draft, warnings }
    }

    pub(crate) fn warn(&mut self, place: Place, kind: A::WarningKind) {
        // Collects more than the record keeps, so that warnings about prose leave room for tags'.
        if self.warnings.len() < 2 * MAX_WARNINGS {
            self.warnings.push((place, kind));
        }
    }

    pub(crate) fn doubt(&mut self, place: Place, doubt: Doubt) {
        self.warn(place, A::doubt(doubt));
    }

    /// The tags, and the first warnings in the order of the text.
    pub(crate) fn finish(mut self) -> (Tags, Vec<A::Warning>) {
        self.warnings.sort_by_key(|&(place, _)| place);
        let kept = self.warnings.into_iter().take(MAX_WARNINGS);
        (self.draft.tags, kept.map(|(place, kind)| A::warning(place, kind)).collect())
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
pub(crate) fn describe<D: Dialect>(tags: &mut Tags, opening: &D::Position, start: &D::Position) {
    let rules = D::rules_text(start);
    let is_another_programs = |text: &str| matches!(D::read_rules(opening, text), Ok(None));
    let fen = (start != opening).then(|| start.to_string());
    tags.put(tag::GAME_TYPE, Some(&D::convention(start).number.to_string()));
    if rules.is_some() || !tags.get(tag::RULES).is_some_and(is_another_programs) {
        tags.put(tag::RULES, rules.as_deref());
    }
    tags.put(tag::SETUP, fen.as_ref().map(|_| "1"));
    tags.put(tag::FEN, fen.as_deref());
}
