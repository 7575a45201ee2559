//! Why a setup is not a position.

use core::fmt;

use game_support::padded;

use crate::piece::Color;

/// Why a setup is not a valid position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum SetupError<S> {
    /// This square is on another game's board.
    WrongBoard(S),
    /// A side has more pieces than it starts with.
    TooManyPieces {
        /// That side.
        color: Color,
        /// The square of the first piece too many.
        square: S,
        /// How many it may have.
        max_pieces: usize,
    },
    /// A man stands on the row where it would have been crowned.
    UncrownedMan {
        /// The man's side.
        color: Color,
        /// Its square.
        square: S,
    },
    /// The board is empty.
    NoPieces,
    /// Both sides have a king, though under breakthrough the first one ends the game.
    BothBrokeThrough,
    /// A king's steps are given, in a game that does not count them.
    StepsNotCounted,
    /// Steps are given for this square, which holds no king.
    NoKingToCount(S),
    /// A king has made more steps in a row than it may.
    TooManySteps {
        /// Its square.
        square: S,
        /// How many it may make.
        max_steps: u8,
    },
    /// Steps are given for two kings of this side.
    TwoKingsCounted(Color),
    /// Both sides have a piece on this square.
    BothColors(S),
    /// This square is among the kings, but neither side has a piece on it.
    KingWithoutPiece(S),
    /// In checkers, a huff is due, but the capture rule is not huffing.
    HuffWithoutHuffing,
    /// In checkers, this square is marked for huffing, and holds no piece of the waiting side.
    NotHuffable(S),
}

impl<S: fmt::Display> fmt::Display for SetupError<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match self {
            Self::WrongBoard(square) => write!(f, "{square} is a square of another game's board"),
            Self::TooManyPieces { color, square, max_pieces } => {
                write!(
                    f,
                    "{color} may have {max_pieces} pieces, and the one on {square} is too many"
                )
            }
            Self::UncrownedMan { color, square } => {
                write!(f, "{color}'s man on {square} stands on its crowning row: it must be a king")
            }
            Self::BothColors(square) => write!(f, "both sides have a piece on {square}"),
            Self::KingWithoutPiece(square) => {
                write!(f, "{square} is marked as a king, but holds no piece")
            }
            Self::NoPieces => f.write_str("neither side has a piece"),
            Self::BothBrokeThrough => {
                f.write_str("both sides have a king, but under breakthrough the first one wins")
            }
            Self::StepsNotCounted => f.write_str("only Frisian draughts counts a king's steps"),
            Self::NoKingToCount(square) => {
                write!(f, "steps are counted for {square}, which holds no king")
            }
            Self::TooManySteps { square, max_steps } => {
                write!(
                    f,
                    "the king on {square} cannot have made more than {max_steps} steps in a row"
                )
            }
            Self::TwoKingsCounted(color) => {
                write!(f, "steps are counted for two of {color}'s kings, but only one moved last")
            }
            Self::HuffWithoutHuffing => {
                f.write_str("a huff is due, but the capture rule is not huffing")
            }
            Self::NotHuffable(square) => {
                write!(f, "{square} is marked for huffing, but holds no piece of the waiting side")
            }
        })
    }
}
