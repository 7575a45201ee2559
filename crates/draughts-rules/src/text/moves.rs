//! A move as text, apart from any position. The grammar is the one that PDN uses.

use core::fmt;

use arrayvec::ArrayVec;
use draughts_core::notation::{Name, NotAMove, Written};
use game_support::{Lenient, padded, write_joined};
use game_trait::Excerpt;

use super::board::ParseSquareError;
use crate::board::{Board, Square};
use crate::moves::{MAX_HOPS, Move};

/// The squares that a move's text names.
pub(crate) type Path = ArrayVec<Square, { MAX_HOPS + 1 }>;

/// What `text` says, on any board.
pub(crate) fn read_move(board: Board, text: &str) -> Result<Written, ParseMoveError> {
    Written::whole(&text.plain()).map_err(|fault| match fault {
        NotAMove::NoSuchSquare(name) => board.no_square(name).into(),
        NotAMove::Unreadable => unreadable(text),
    })
}

/// Finds the squares that were read from `text` on `board`.
pub(crate) fn path_on(board: Board, names: &[Name], text: &str) -> Result<Path, ParseMoveError> {
    let mut path = Path::new();
    for &name in names {
        let square = board.square_named(name).ok_or_else(|| board.no_square(&name.text()))?;
        path.try_push(square).map_err(|_| unreadable(text))?;
    }
    Ok(path)
}

fn unreadable(text: &str) -> ParseMoveError {
    ParseMoveError::Unreadable(Excerpt::new(text.trimmed()))
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.is_capture() { self.variant().definition().capture_sign } else { "-" };
        padded(f, |f| write_joined(f, self.path(), sign))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why a text is not a move in any position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ParseMoveError {
    /// The text is not squares with separators between them.
    #[error("{0} is not a move: write one as 32-28, 28x19x8 or c3-d4")]
    Unreadable(Excerpt),
    /// A square does not exist.
    #[error("{0}")]
    Square(#[from] ParseSquareError),
    /// There are fewer than two squares.
    #[error("a move needs at least two squares, as in 32-28")]
    TooShort,
}
