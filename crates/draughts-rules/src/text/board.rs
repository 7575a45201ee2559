//! Squares and sets of squares as text.

use core::fmt;

use draughts_core::notation::Name;
use game_support::{Lenient, padded, write_joined};
use game_trait::Excerpt;

use crate::board::{Board, Color, Square, SquareSet};

/// The size of the boards that have algebraic names.
const LETTERED: u8 = 8;

impl Board {
    /// The square with this name. An 8×8 board reads `a1` to `h8`, and all but the Turkish one read
    /// numbers.
    ///
    /// # Errors
    /// This board has no such square.
    pub fn parse_square(self, text: &str) -> Result<Square, ParseSquareError> {
        let name = Name::whole(text.plain().trimmed());
        name.and_then(|name| self.square_named(name)).ok_or_else(|| self.no_square(text))
    }

    pub(crate) fn square_named(self, name: Name) -> Option<Square> {
        let Some((file, rank)) = name.file_and_rank() else {
            return self.square(name.number()?).filter(|_| self != Self::Turkish);
        };
        let (row, column) = match self.side_of_a1() {
            Color::White => (LETTERED - 1 - rank, file),
            Color::Black => (rank, LETTERED - 1 - file),
        };
        self.square_at(row, column).filter(|_| self.size() == LETTERED)
    }

    pub(crate) fn no_square(self, text: &str) -> ParseSquareError {
        ParseSquareError { text: Excerpt::new(text.trimmed()), board: self }
    }
}

impl Square {
    /// Its letter and rank, if the board is 8×8.
    pub(crate) fn algebraic(self) -> Option<Name> {
        let (row, column, last) = (self.row(), self.column(), LETTERED - 1);
        (self.board().size() == LETTERED).then(|| match self.board().side_of_a1() {
            Color::White => Name::algebraic(column, last - row),
            Color::Black => Name::algebraic(last - column, row),
        })
    }
}

/// Its name in its own game: a number, or `a1` to `h8`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.algebraic().filter(|_| self.board().is_algebraic()) {
            Some(name) => name.fmt(f),
            None => self.number().fmt(f),
        }
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The squares, separated by commas.
impl fmt::Display for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| write_joined(f, *self, ","))
    }
}

/// A text that names no square of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
pub struct ParseSquareError {
    text: Excerpt,
    board: Board,
}

impl ParseSquareError {
    /// The text that was given.
    pub const fn text(&self) -> Excerpt {
        self.text
    }

    /// The board that has no such square.
    pub const fn board(&self) -> Board {
        self.board
    }
}

impl fmt::Display for ParseSquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "there is no square {}: squares are ", self.text)?;
        match self.board {
            Board::Turkish => f.write_str("a1 to h8"),
            Board::Russian => f.write_str("the dark ones of a1 to h8, or 1 to 32"),
            board => write!(f, "1 to {}", board.square_count()),
        }
    }
}
