//! The board as text.

use core::fmt;

use game_support::{Figure, Orientation, Scene};

use crate::board::{Color, Square};
#[cfg(feature = "alloc")]
use crate::game::{Game, View};
use crate::moves::{Ending, Move};
use crate::position::Position;

game_support::diagram! {
    /// A board as text, beside a map of the squares' numbers. Men are `b` and `w`, kings `B` and `W`.
    ///
    /// The layout is for people, and may change between releases.
    ///
    /// ```
    /// use checkers_rules::Position;
    ///
    /// println!("{}", Position::default().diagram().mirrored(true));
    /// ```
}

#[cfg(feature = "alloc")]
game_support::game_diagrams!();

/// What a [`Diagram`] shows.
pub(super) struct Shown<'a>(pub(super) &'a Diagram);

impl Scene for Shown<'_> {
    type Square = Square;

    fn size(&self) -> u8 {
        8
    }

    fn orientation(&self) -> Orientation {
        self.0.orientation
    }

    fn square_at(&self, row: u8, column: u8) -> Option<Square> {
        Square::at(row, column)
    }

    fn row_and_column(&self, square: Square) -> (u8, u8) {
        (square.row(), square.column())
    }

    fn figure(&self, square: Square) -> Option<Figure> {
        let piece = self.0.position.piece_at(square)?;
        let huffable = self.0.position.huffable().contains(square);
        Some(Figure { white: piece.color() == Color::White, king: piece.is_king(), huffable })
    }

    fn last_path(&self) -> impl Iterator<Item = Square> {
        self.0.last_move.into_iter().flat_map(Move::path)
    }

    fn last_victims(&self) -> impl Iterator<Item = Square> {
        self.0.last_move.into_iter().flat_map(Move::captured)
    }

    fn write_status(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.ending.or(self.0.position.ending()) {
            Some(ending) => write!(f, "{ending}"),
            None if self.0.position.huffable != 0 => write!(f, "{} to huff", self.0.position.side),
            None => write!(f, "{} to move", self.0.position.side_to_move()),
        }
    }
}
