//! Why a setup is not a position.

use crate::board::{Color, Square};

/// Why a setup is not a valid position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum SetupError {
    /// A side has more than twelve pieces.
    TooManyPieces {
        /// That side.
        color: Color,
        /// The thirteenth of its squares.
        square: Square,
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
    /// A huff is due, but the capture rule is not huffing.
    HuffWithoutHuffing,
    /// This square is marked for huffing, and holds no piece of the waiting side.
    NotHuffable(Square),
    /// This square is in the sets of both sides.
    BothColors(Square),
    /// This square is in the set of kings, and in that of neither side.
    KingWithoutPiece(Square),
}
