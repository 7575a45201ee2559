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
    #[error("the game is over")]
    GameOver,
    /// One of these pieces must be huffed first.
    #[error("a capture was declined, so huff a piece first: one of {0}")]
    HuffDue(SquareSet),
    /// The last move declined no capture, or the rules have no huffing.
    #[error("there is no piece to huff")]
    NoHuffDue,
    /// The piece to be huffed could not have captured.
    #[error(
        "{square} cannot be huffed: only a piece that could have captured can, one of {huffable}"
    )]
    NotHuffable {
        /// The square that was named.
        square: Square,
        /// The squares that may be.
        huffable: SquareSet,
    },
    /// The move starts on this empty square.
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    /// The move starts on this square, which holds an opponent's piece.
    #[error("the piece on {0} is the opponent's")]
    NotYourPiece(Square),
    /// The man that starts on this square would move backward.
    #[error("the man on {0} cannot move backward")]
    ManMovesBackward(Square),
    /// The piece would land on this occupied square.
    #[error("square {0} is occupied")]
    Occupied(Square),
    /// The piece would jump over this square, which holds no opponent's piece.
    #[error("there is no opponent's piece on {0} to jump")]
    NothingToJump(Square),
    /// A step was played when captures are forced. This is one of the captures.
    #[error("a capture is forced: {0}")]
    CaptureForced(Move),
    /// The capture stops where it could go on.
    #[error("the capture must go on from {at} to {next}")]
    CaptureUnfinished {
        /// Where it stops.
        at: Square,
        /// A square that it can jump to.
        next: Square,
    },
    /// The man is crowned on this square, and goes on jumping.
    #[error("the man is crowned on {0}, and that ends the move")]
    CrowningEndsMove(Square),
    /// The piece on this square can neither step nor jump.
    #[error("the piece on {0} is blocked")]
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
    #[error("{0} is not a move: write one as 11-15, 2x9x18 or h14")]
    Unreadable(Excerpt),
    /// A square does not exist.
    #[error("{0}")]
    Square(#[from] ParseSquareError),
    /// There are fewer than two squares.
    #[error("a move needs at least two squares, as in 11-15")]
    TooShort,
    /// The two squares are neither a step nor a jump apart.
    #[error("{from} to {to} is neither a step nor a jump")]
    OutOfReach {
        /// The first square.
        from: Square,
        /// The second.
        to: Square,
    },
    /// A part of a longer path is not a jump.
    #[error("{from} to {to} is not a jump")]
    NotAJump {
        /// Where that part starts.
        from: Square,
        /// Where it ends.
        to: Square,
    },
    /// The path passes over this square twice.
    #[error("the piece on {0} cannot be jumped twice")]
    JumpsTwice(Square),
}
