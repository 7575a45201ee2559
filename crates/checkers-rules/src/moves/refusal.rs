//! Why a move is refused: in this position, or in any.

use game_trait::Excerpt;

use super::packed::Move;
use crate::board::{ParseSquareError, Square, SquareSet};

/// Why a move is not legal here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// One of these pieces must be huffed first.
    HuffDue(SquareSet),
    /// The last move declined no capture, or the rules have no huffing.
    NoHuffDue,
    /// The piece to be huffed could not have captured.
    NotHuffable {
        /// The square that was named.
        square: Square,
        /// The squares that may be.
        huffable: SquareSet,
    },
    /// The move starts on this empty square.
    NoPiece(Square),
    /// The move starts on this square, which holds an opponent's piece.
    NotYourPiece(Square),
    /// The man that starts on this square would move backward.
    ManMovesBackward(Square),
    /// The piece would land on this occupied square.
    Occupied(Square),
    /// The piece would jump over this square, which holds no opponent's piece.
    NothingToJump(Square),
    /// A step was played when captures are forced. This is one of the captures.
    CaptureForced(Move),
    /// The capture stops where it could go on.
    CaptureUnfinished {
        /// Where it stops.
        at: Square,
        /// A square that it can jump to.
        next: Square,
    },
    /// The man is crowned on this square, and goes on jumping.
    CrowningEndsMove(Square),
    /// The piece on this square can neither step nor jump.
    Blocked(Square),
}

/// Why a text or a path is not a move in any position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ParseMoveError {
    /// The text is not squares with separators between them.
    Unreadable(Excerpt),
    /// A square does not exist.
    Square(#[from] ParseSquareError),
    /// There are fewer than two squares.
    TooShort,
    /// The two squares are neither a step nor a jump apart.
    OutOfReach {
        /// The first square.
        from: Square,
        /// The second.
        to: Square,
    },
    /// A part of a longer path is not a jump.
    NotAJump {
        /// Where that part starts.
        from: Square,
        /// Where it ends.
        to: Square,
    },
    /// The path passes over this square twice.
    JumpsTwice(Square),
}
