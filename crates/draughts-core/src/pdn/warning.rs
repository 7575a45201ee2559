//! What a reader tidied.

use alloc::string::String;
use core::{error::Error, fmt};

use game_support::padded;
use game_trait::Excerpt;

/// The warnings kept for one game.
pub(super) const MAX_WARNINGS: usize = 100;

/// Something odd in a game that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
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

impl Error for Warning {}

/// The cause of a [`Warning`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum WarningKind {
    /// Text before or after the game, such as a title, was left out.
    TextSkipped(Excerpt),
    /// Words among the moves were kept as a comment.
    Prose(Excerpt),
    /// A comment holds a `{`, so it may have run over moves into the next comment.
    BraceInComment,
    /// A move in a variation cannot be played. From there on it was kept as a comment.
    VariationCut {
        /// The move as it is written.
        text: Excerpt,
        /// Why it cannot be played.
        reason: String,
    },
    /// A variation follows no move that it could replace, and was kept as a comment.
    VariationBeforeMoves,
    /// A tag of this name came twice, with different values. The first counts, and the
    /// second has `_2` added to its name.
    TagRepeated(Excerpt),
    /// The FEN has a man on the square of this name, on its crowning row. It was made a king.
    Crowned(String),
    /// A `SetUp` tag announces a position, but there is none. The opening position was used.
    FenMissing,
    /// The `Rules` tag is another program's. The default rules were used.
    UnknownRules(Excerpt),
    /// The `Result` tag holds no known result.
    UnknownResult(Excerpt),
    /// The result after the moves is not that of the `Result` tag. It was kept as a comment.
    ResultsDiffer,
    /// The moves end the game with another result than the one reported.
    ResultAgainstBoard,
    /// Bytes that are not UTF-8 were taken as Windows-1252, or do not fit the named encoding.
    NotUtf8,
    /// No tag names the game, and its algebraic moves suggest one in which White starts.
    AlgebraicWithoutGameType,
    /// The `Variant` tag names this game, and the `GameType` tag another, which was followed.
    VariantIgnored(Excerpt),
    /// The moves do not fit the notation in the `GameType` tag. The usual one was used.
    NotationIgnored,
    /// The side that should move second makes the first move. It was taken to start.
    OtherSideStarts,
    /// The FEN has `?` for its turn, and no move follows. The side that starts has the move.
    UnknownTurn,
    /// In a set-up position, the score seems to count from the side that had the move.
    ResultMayBeReversed,
}

impl fmt::Display for WarningKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            match self {
            Self::Crowned(square) => write!(f, "the man on {square} stands on its crowning row, and was made a king: if that is \
                 wrong, correct the FEN"),
            Self::TextSkipped(text) => write!(
                f,
                "{text} is not part of a game, and was left out: put it in braces to keep it"
            ),
            Self::Prose(text) => write!(f, "{text} is not a move, and was kept as a comment"),
            Self::BraceInComment => f.write_str(
                "this comment holds a `{`: if its `}` is missing, it has swallowed moves, so add one",
            ),
            Self::VariationCut { text, reason } => {
                write!(f, "a variation was kept as a comment from {text} on: {reason}")
            }
            Self::VariationBeforeMoves => f.write_str(
                "a variation before the first move was kept as a comment: put it after the \
                 move that it replaces",
            ),
            Self::TagRepeated(name) => write!(
                f,
                "the tag {name} comes twice, and the first counts: remove one, or if they \
                 are two games, put a `*` between them"
            ),
            Self::FenMissing => f.write_str(
                "there is a SetUp tag but no FEN tag, so the opening position was used: add \
                 the one or remove the other",
            ),
            Self::UnknownRules(text) => write!(
                f,
                "the rules {text} are unknown, so the default rules were used: if the game \
                 had others, name them in the Rules tag"
            ),
            Self::UnknownResult(text) => {
                write!(f, "the Result tag {text} is not a result: write 1-0, 0-1 or 1/2-1/2")
            }
            Self::ResultsDiffer => f.write_str(
                "this result is not that of the Result tag, which was kept: correct one of them",
            ),
            Self::ResultAgainstBoard => f.write_str(
                "the moves end the game with another result: 1-0 means that the side which \
                 starts the game won (Black in checkers), so check the score",
            ),
            Self::NotUtf8 => f.write_str(game_support::NOT_UTF8),
            Self::AlgebraicWithoutGameType => f.write_str(
                "algebraic moves with no GameType are usually Russian or Czech draughts, \
                 where White starts, so the winner may be wrong: add a tag such as \
                 [GameType \"25\"] for Russian or [GameType \"21\"] for English",
            ),
            Self::VariantIgnored(name) => write!(
                f,
                "the Variant {name} is another game than the GameType, which was followed: \
                 correct one of them"
            ),
            Self::NotationIgnored => f.write_str(
                "the moves do not fit the notation that the GameType tag announces, so the \
                 usual one was used: correct the tag",
            ),
            Self::OtherSideStarts => f.write_str(
                "the side that should move second (White in checkers) starts, so 1-0 was \
                 taken as its win: if a move is missing add it, and otherwise name the game \
                 and its starting colour in the GameType tag",
            ),
            Self::UnknownTurn => f.write_str(
                "the FEN does not say whose turn it is, so the side that starts the game \
                 (Black in checkers) has it: write B or W in place of the `?`",
            ),
            Self::ResultMayBeReversed => f.write_str(
                "the loser by this score moved last and is ahead: some programs write 1-0 \
                 for the side that moves first in a set-up position, but it means the side \
                 that starts the game (Black in checkers), so reverse the score if it is wrong",
            ),
        }
        })
    }
}
