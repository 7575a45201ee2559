//! Squares and sets of squares as text.

use core::fmt;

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
        let plain = text.plain();
        let square = match *plain.trimmed().as_bytes() {
            [file, rank @ b'1'..=b'8'] if matches!(file, b'a'..=b'h' | b'A'..=b'H') => {
                self.square_lettered(file.to_ascii_lowercase() - b'a', rank - b'1')
            }
            _ => plain.number().and_then(|number| self.square_numbered(number)),
        };
        square.ok_or_else(|| self.no_square(text))
    }

    pub(crate) fn square_numbered(self, number: u8) -> Option<Square> {
        self.square(number).filter(|_| self != Self::Turkish)
    }

    /// `file` and `rank` are from 0 to 7.
    pub(crate) fn square_lettered(self, file: u8, rank: u8) -> Option<Square> {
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

/// Its name in its own game: a number, or `a1` to `h8`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.board().is_algebraic() {
            return self.number().fmt(f);
        }
        padded(f, |f| write!(f, "{}{}", char::from(b'a' + self.column()), LETTERED - self.row()))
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
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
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
        padded(f, |f| {
            write!(f, "there is no square {}: squares are ", self.text)?;
            match self.board {
                Board::Turkish => f.write_str("a1 to h8"),
                Board::Russian => f.write_str("the dark ones of a1 to h8, or 1 to 32"),
                board => write!(f, "1 to {}", board.square_count()),
            }
        })
    }
}
