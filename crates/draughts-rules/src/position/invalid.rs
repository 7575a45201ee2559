//! Why a setup is not a position.

use crate::board::{Color, Square};

/// Why a setup is not a valid position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum SetupError {
    /// This square is on another game's board.
    WrongBoard(Square),
    /// A side has more pieces than it starts with.
    TooManyPieces {
        /// That side.
        color: Color,
        /// The square of the first piece too many.
        square: Square,
        /// How many it may have.
        max_pieces: usize,
    },
    /// A man stands on the row where it would have been crowned.
    UncrownedMan {
        /// The man's side.
        color: Color,
        /// Its square.
        square: Square,
    },
    /// The board is empty.
    NoPieces,
    /// Both sides have a king, though under breakthrough the first one ends the game.
    BothBrokeThrough,
    /// A king's steps are given, in a game that does not count them.
    StepsNotCounted,
    /// Steps are given for this square, which holds no king.
    NoKingToCount(Square),
    /// A king has made more steps in a row than it may.
    TooManySteps {
        /// Its square.
        square: Square,
        /// How many it may make.
        max_steps: u8,
    },
    /// Steps are given for two kings of this side.
    TwoKingsCounted(Color),
    /// Both sides have a piece on this square.
    BothColors(Square),
    /// This square is among the kings, but neither side has a piece on it.
    KingWithoutPiece(Square),
}
