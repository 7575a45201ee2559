//! The board as text.

use core::fmt;

use game_support::padded;

use super::Diagram;
use crate::piece::{Color, Piece};
use crate::position::BoardPosition;

impl<P: BoardPosition> fmt::Display for Diagram<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            (0..self.position.size()).try_for_each(|row| self.write_row(f, row))?;
            self.write_status(f)
        })
    }
}

impl<P: BoardPosition> Diagram<P> {
    fn write_row(&self, f: &mut fmt::Formatter<'_>, row: u8) -> fmt::Result {
        let squares = (0..self.position.size()).map(|column| {
            let (row, column) = self.turned((row, column));
            self.position.square_at(row, column)
        });
        squares.clone().try_for_each(|square| self.write_square(f, square))?;
        f.write_str("  |")?;
        let mut width = 0;
        for square in squares {
            width += 3;
            if let Some(square) = square {
                write!(f, "{square:>width$}")?;
                width = 0;
            }
        }
        f.write_str("\n")
    }

    fn write_square(&self, f: &mut fmt::Formatter<'_>, square: Option<P::Square>) -> fmt::Result {
        const LIGHT: &str = "48;5;180";
        const DARK: &str = "38;5;180;48;5;22";
        const BLACK_PIECE: &str = "1;38;5;210;48;5;22";
        const WHITE_PIECE: &str = "1;38;5;231;48;5;22";
        let (letter, style) = match square.map(|square| self.position.piece_at(square)) {
            None => (' ', LIGHT),
            Some(None) => ('.', DARK),
            Some(Some(Piece::Man(Color::Black))) => ('b', BLACK_PIECE),
            Some(Some(Piece::King(Color::Black))) => ('B', BLACK_PIECE),
            Some(Some(Piece::Man(Color::White))) => ('w', WHITE_PIECE),
            Some(Some(Piece::King(Color::White))) => ('W', WHITE_PIECE),
        };
        let marked = square.is_some_and(|square| self.was_visited(square));
        let (left, right) = if marked { ('[', ']') } else { (' ', ' ') };
        if self.colored {
            write!(f, "\x1b[{style}m{left}{letter}{right}\x1b[0m")
        } else {
            write!(f, "{left}{letter}{right}")
        }
    }
}
