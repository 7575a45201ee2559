//! The board for people to look at: a diagram in text, and the same diagram as an SVG picture.

#[cfg(feature = "svg")]
mod svg;
mod text;

use core::fmt;

#[cfg(feature = "svg")]
pub use svg::Svg;

#[cfg(feature = "alloc")]
use crate::game::{Game, View};
use crate::piece::Color;
use crate::position::BoardPosition;

/// A board as text, beside a map of the squares' names. Men are `b` and `w`, kings `B` and `W`.
///
/// The layout is for people, and may change between releases.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Diagram<P: BoardPosition> {
    pub(crate) position: P,
    /// A game's ending, which its position may not show.
    pub(crate) ending: Option<P::Ending>,
    last_move: Option<P::Move>,
    at_bottom: Color,
    mirrored: bool,
    colored: bool,
}

impl<P: BoardPosition> Diagram<P> {
    /// That of `position`, with White at the bottom.
    pub fn of(position: P) -> Self {
        let (ending, at_bottom) = (position.ending(), Color::White);
        Self { position, ending, last_move: None, at_bottom, mirrored: false, colored: false }
    }

    /// Swaps left and right, for a board whose dark corners lie the other way.
    pub const fn mirrored(self, mirrored: bool) -> Self {
        Self { mirrored, ..self }
    }

    /// Turns the board so that `side` sits at the bottom. By default White does.
    pub const fn seen_by(self, side: Color) -> Self {
        Self { at_bottom: side, ..self }
    }

    /// Colours the board with ANSI escape codes.
    pub const fn colored(self, colored: bool) -> Self {
        Self { colored, ..self }
    }

    /// Marks this move. In text, the squares of its path are in brackets.
    pub fn last_move(self, last_move: Option<P::Move>) -> Self {
        // A move of another game has no place on this board.
        let is_here = |square| {
            let (row, column) = P::row_and_column(square);
            self.position.square_at(row, column) == Some(square)
        };
        Self { last_move: last_move.filter(|&mv| P::path(mv).all(is_here)), ..self }
    }

    /// Maps the board's rows and columns to those drawn, and back.
    fn turned(&self, (row, column): (u8, u8)) -> (u8, u8) {
        let (turned, last) = (self.at_bottom == Color::Black, self.position.size() - 1);
        let reverse = |reversed: bool, index: u8| if reversed { last - index } else { index };
        (reverse(turned, row), reverse(turned != self.mirrored, column))
    }

    fn last_path(&self) -> impl Iterator<Item = P::Square> {
        self.last_move.into_iter().flat_map(P::path)
    }

    fn was_visited(&self, square: P::Square) -> bool {
        self.last_path().any(|visited| visited == square)
    }

    pub(crate) fn is_huff_due(&self) -> bool {
        self.position.huffable().into_iter().next().is_some()
    }

    fn write_status(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.ending, self.position.side_to_move()) {
            (Some(ending), _) => write!(f, "{ending}"),
            (None, side) if self.is_huff_due() => write!(f, "{side} to huff"),
            (None, side) => write!(f, "{side} to move"),
        }
    }
}

#[cfg(feature = "alloc")]
impl<P: BoardPosition> Game<P> {
    /// The board as text, with the last move marked.
    pub fn diagram(&self) -> Diagram<P> {
        let (last_move, ending) = (self.last_move(), self.ending());
        Diagram { last_move, ending, ..Diagram::of(*self.position()) }
    }
}

#[cfg(feature = "alloc")]
impl<P: BoardPosition> View<P> {
    /// The board as text, with the last move marked.
    pub fn diagram(&self) -> Diagram<P> {
        self.recent.diagram()
    }
}
