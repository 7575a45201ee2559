//! The tags that describe the game itself: reading them, and keeping them true.
//!
//! A tag that is understood is rewritten in its strict form.

mod game;
mod game_type;
mod numbering;
mod result;
mod start;

use alloc::string::ToString;

pub(crate) use game::{Claim, allow};
use game_support::Tags;
use game_trait::Excerpt;
pub(crate) use result::{RESULT_FORMAT, declared, restate_result, termination};
pub(crate) use start::Start;

use super::syntax::{Place, stated, tag};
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

/// Makes `tags` describe a game from `start`, up to its moves.
pub(crate) fn describe<P: Dialect>(tags: &mut Tags, start: &P) {
    tags.put(tag::GAME_TYPE, Some(&start.game_type().to_string()));
    // These stay unless they name another game, as users also keep a ballot or an opening in them.
    for name in [tag::RULES, tag::VARIANT] {
        if !allow(name, tags.get(name), start) {
            tags.put(name, None);
        }
    }
    game::state_rules(tags, start);
    let fen = (*start != P::new(start.rules())).then(|| start.to_string());
    tags.put(tag::SETUP, fen.as_ref().map(|_| "1"));
    tags.put(tag::FEN, fen.as_deref());
}
