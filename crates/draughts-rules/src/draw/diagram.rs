//! The board as text.

use core::fmt;

use game_support::{Figure, Orientation, Scene};

use crate::board::{Color, Square};
use crate::game::{Game, View};
use crate::moves::{Ending, Move};
use crate::position::Position;

game_support::diagram! {
    /// A board as text, beside a map of the squares' names. Men are `b` and `w`, kings `B` and `W`.
    ///
    /// The layout is for people, and may change between releases.
    ///
    /// ```
    /// use draughts_rules::{Color, Position, Rules};
    ///
    /// println!("{}", Position::new(Rules::TURKISH).diagram().seen_by(Color::Black));
    /// ```
}

game_support::game_diagrams!();

/// What a [`Diagram`] shows.
pub(super) struct Shown<'a>(pub(super) &'a Diagram);

impl Shown<'_> {
    /// A move of another game has no place on this board.
    fn last_move(&self) -> Option<Move> {
        self.0.last_move.filter(|mv| mv.from().board() == self.0.position.board())
    }
}

impl Scene for Shown<'_> {
    type Square = Square;

    fn size(&self) -> u8 {
        self.0.position.board().size()
    }

    fn orientation(&self) -> Orientation {
        self.0.orientation
    }

    fn square_at(&self, row: u8, column: u8) -> Option<Square> {
        self.0.position.board().square_at(row, column)
    }

    fn row_and_column(&self, square: Square) -> (u8, u8) {
        (square.row(), square.column())
    }

    fn figure(&self, square: Square) -> Option<Figure> {
        let piece = self.0.position.piece_at(square)?;
        Some(Figure {
            white: piece.color() == Color::White,
            king: piece.is_king(),
            huffable: false,
        })
    }

    fn last_path(&self) -> impl Iterator<Item = Square> {
        self.last_move().into_iter().flat_map(Move::path)
    }

    fn last_victims(&self) -> impl Iterator<Item = Square> {
        self.last_move().into_iter().flat_map(Move::captured)
    }

    fn write_status(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.ending.or(self.0.position.ending()) {
            Some(ending) => write!(f, "{ending}"),
            None => write!(f, "{} to move", self.0.position.side_to_move()),
        }
    }
}
