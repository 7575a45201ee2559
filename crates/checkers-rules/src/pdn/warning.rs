//! What the reader repaired or guessed.

use alloc::vec::Vec;
use core::fmt;

use game_trait::Excerpt;

use super::{MOST_WARNINGS, place::Place};
use crate::{MoveTextError, Square};

/// Something odd in a game that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    place: Place,
    kind: WarningKind,
}

impl Warning {
    /// The line of the file, from 1.
    pub const fn line(&self) -> u64 {
        self.place.line
    }

    /// The character of that line, from 1.
    pub const fn column(&self) -> u64 {
        self.place.column
    }

    /// What was odd, and what was done about it.
    pub const fn kind(&self) -> &WarningKind {
        &self.kind
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.kind)
    }
}

/// The cause of a [`Warning`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WarningKind {
    /// Text before or after the game, such as a title, was left out.
    #[error("{0} is not part of a game, and was left out")]
    TextSkipped(Excerpt),
    /// Words among the moves were kept as a comment.
    #[error("{0} is not a move, and was kept as a comment")]
    Prose(Excerpt),
    /// A comment holds a `{`, so it may have run over moves into the next comment.
    #[error("this comment holds a `{{`: if its `}}` is missing, it has swallowed moves")]
    BraceInComment,
    /// A move in a variation cannot be played. From there on the variation was kept as a comment.
    #[error("a variation was kept as a comment from {text} on: {reason}")]
    VariationCut {
        /// The move as it is written.
        text: Excerpt,
        /// Why it cannot be played.
        reason: MoveTextError,
    },
    /// A variation follows no move that it could replace, and was kept as a comment.
    #[error("a variation before the first move was kept as a comment")]
    VariationBeforeMoves,
    /// A tag of this name came twice, with different values. The first was kept.
    #[error("the tag {0} comes twice, and the first was kept")]
    TagRepeated(Excerpt),
    /// The FEN has a man on this square of its crowning row. It was made a king.
    #[error("the man on {0} stands on its crowning row, and was made a king")]
    Crowned(Square),
    /// A `SetUp` tag announces a position, but there is none. The opening position was used.
    #[error("there is a SetUp tag but no FEN tag, so the opening position was used")]
    FenMissing,
    /// The `Rules` tag names no preset. The default rules were used.
    #[error("the rules {0} are unknown, so the tournament rules were used")]
    UnknownRules(Excerpt),
    /// The `Result` tag holds no known result.
    #[error("the Result tag {0} is not a result such as 1-0, 0-1 or 1/2-1/2")]
    UnknownResult(Excerpt),
    /// The result after the moves is not that of the `Result` tag. The tag was kept.
    #[error("this result is not that of the Result tag, which was kept")]
    ResultsDiffer,
    /// The moves end the game with another result than the one reported.
    #[error("the moves end the game with another result (1-0 means that Black won)")]
    ResultAgainstBoard,
}

/// The first warnings of a game.
#[derive(Default)]
pub(super) struct Warnings(Vec<Warning>);

impl Warnings {
    pub(super) fn add(&mut self, place: Place, kind: WarningKind) {
        if self.0.len() < MOST_WARNINGS {
            self.0.push(Warning { place, kind });
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn in_order(mut self) -> Vec<Warning> {
        self.0.sort_by_key(|warning| warning.place);
        self.0
    }
}
