//! Why a setup is not a position.

use crate::piece::Color;

/// Why a setup is not a valid position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum SetupError<S> {
    /// This square is on another game's board.
    #[error("{0} is a square of another game's board")]
    WrongBoard(S),
    /// A side has more pieces than it starts with.
    #[error("{color} may have {max_pieces} pieces, and the one on {square} is too many")]
    TooManyPieces {
        /// That side.
        color: Color,
        /// The square of the first piece too many.
        square: S,
        /// How many it may have.
        max_pieces: usize,
    },
    /// A man stands on the row where it would have been crowned.
    #[error("{color}'s man on {square} stands on its crowning row: it must be a king")]
    UncrownedMan {
        /// The man's side.
        color: Color,
        /// Its square.
        square: S,
    },
    /// The board is empty.
    #[error("neither side has a piece")]
    NoPieces,
    /// Both sides have a king, though under breakthrough the first one ends the game.
    #[error("both sides have a king, but under breakthrough the first one wins")]
    BothBrokeThrough,
    /// A king's steps are given, in a game that does not count them.
    #[error("only Frisian draughts counts a king's steps")]
    StepsNotCounted,
    /// Steps are given for this square, which holds no king.
    #[error("steps are counted for {0}, which holds no king")]
    NoKingToCount(S),
    /// A king has made more steps in a row than it may.
    #[error("the king on {square} cannot have made more than {max_steps} steps in a row")]
    TooManySteps {
        /// Its square.
        square: S,
        /// How many it may make.
        max_steps: u8,
    },
    /// Steps are given for two kings of this side.
    #[error("steps are counted for two of {0}'s kings, but only one moved last")]
    TwoKingsCounted(Color),
    /// Both sides have a piece on this square.
    #[error("both sides have a piece on {0}")]
    BothColors(S),
    /// This square is among the kings, but neither side has a piece on it.
    #[error("{0} is marked as a king, but holds no piece")]
    KingWithoutPiece(S),
    /// In checkers, a huff is due, but the capture rule is not huffing.
    #[error("a huff is due, but the capture rule is not huffing")]
    HuffWithoutHuffing,
    /// In checkers, this square is marked for huffing, and holds no piece of the waiting side.
    #[error("{0} is marked for huffing, but holds no piece of the waiting side")]
    NotHuffable(S),
}
