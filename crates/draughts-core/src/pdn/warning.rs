//! What a reader tidied. Whatever may have cost a move or changed the winner is an error instead.

use alloc::string::String;
use core::fmt;

use game_support::padded;
use game_trait::Excerpt;

/// The warnings kept for one game.
pub(super) const MAX_WARNINGS: usize = 100;

/// Something odd in a game that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Warning {
    pub(super) line: u64,
    pub(super) column: u64,
    pub(super) kind: WarningKind,
}

impl Warning {
    /// The line of the file, from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The character of that line, from 1.
    pub const fn column(&self) -> u64 {
        self.column
    }

    /// What was odd, and what was done about it.
    pub const fn kind(&self) -> &WarningKind {
        &self.kind
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, column, kind } = self;
        padded(f, |f| write!(f, "line {line}, column {column}: {kind}"))
    }
}

/// The cause of a [`Warning`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum WarningKind {
    /// Text before or after the game, such as a title, was kept as a `%` line.
    Title(Excerpt),
    /// The text around the game is over 64 KiB, and was left out from here on.
    TextSkipped(Excerpt),
    /// Words among the moves were kept as a comment.
    Prose(Excerpt),
    /// A move in a variation cannot be played. From there on it was kept as a comment.
    VariationCut {
        /// The move as it is written.
        text: Excerpt,
        /// Why it cannot be played.
        reason: String,
    },
    /// A variation follows no move that it could replace, and was kept as a comment.
    VariationBeforeMoves,
    /// A variation sets up a position with `/FEN`. From there on it was kept as a comment.
    SetupInVariation,
    /// Several captures fit this last move, so it was kept as a comment.
    AmbiguousLastMove(Excerpt),
    /// A tag of this name came twice, with different values. The second has `_2` added to its name.
    TagRepeated(Excerpt),
    /// The FEN has a man on the square of this name, on its crowning row. It was made a king.
    Crowned(String),
    /// A `SetUp` tag announces a position, but the moves are from the opening one.
    FenMissing,
    /// The `Result` tag holds no known result. It was kept as it is.
    UnknownResult(Excerpt),
    /// A draw or a double forfeit is reported, and was kept, though the moves go on to a win.
    PlayedPastResult,
    /// The moves are in the usual notation, and the `GameType` tag was corrected to that.
    NotationIgnored,
    /// The side that should move second starts, and the `GameType` tag was corrected to that.
    OtherSideStarts,
    /// The FEN has `?` for its turn, and no move follows. The `?` was kept.
    UnknownTurn,
}

impl fmt::Display for WarningKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match self {
            Self::Title(text) => {
                write!(f, "{text} is not part of a game, and was kept as a % line")
            }
            Self::TextSkipped(text) => {
                write!(f, "there is too much text around the game: from {text} on it was left out")
            }
            Self::Prose(text) => write!(f, "{text} is not a move, and was kept as a comment"),
            Self::VariationCut { text, reason } => {
                write!(f, "a variation was kept as a comment from {text} on: {reason}")
            }
            Self::VariationBeforeMoves => f.write_str(
                "a variation before the first move was kept as a comment: put it after the move \
                 that it replaces",
            ),
            Self::SetupInVariation => {
                f.write_str("a variation was kept as a comment from its /FEN command on")
            }
            Self::AmbiguousLastMove(text) => write!(
                f,
                "several captures fit the last move, {text}, so it was kept as a comment: write \
                 its whole path"
            ),
            Self::TagRepeated(name) => {
                write!(f, "the tag {name} comes twice, so the second has `_2` added to its name")
            }
            Self::Crowned(square) => {
                write!(f, "the man on {square} stands on its crowning row, and was made a king")
            }
            Self::FenMissing => f.write_str(
                "there is a SetUp tag but no FEN tag, and the moves are from the opening position",
            ),
            Self::UnknownResult(text) => {
                write!(f, "the Result tag {text} is not a result: write 1-0, 0-1 or 1/2-1/2")
            }
            Self::PlayedPastResult => f.write_str(
                "the result names no winner, and was kept, though the moves go on to a win",
            ),
            Self::NotationIgnored => f.write_str(
                "the moves are in the usual notation, and not in that of the GameType tag, which \
                 was corrected",
            ),
            Self::OtherSideStarts => f.write_str(
                "the side that should move second starts, and the GameType tag now says so",
            ),
            Self::UnknownTurn => f.write_str(
                "the FEN does not say whose turn it is: its `?` was kept, and the position has the \
                 side that starts the game to move",
            ),
        })
    }
}
