//! The board as text.

use core::fmt;

use game_support::padded;

use crate::board::{Color, Piece, Square};
#[cfg(feature = "alloc")]
use crate::game::{Game, View};
use crate::moves::{Ending, Move};
use crate::position::Position;

impl Position {
    /// The board as text, for `println!`.
    pub const fn diagram(&self) -> Diagram {
        let orientation = Orientation::PLAIN;
        Diagram { position: *self, orientation, colored: false, last_move: None, ending: None }
    }
}

#[cfg(feature = "alloc")]
impl Game {
    /// The board as text, with the last move marked.
    pub fn diagram(&self) -> Diagram {
        Diagram { last_move: self.last_move(), ending: self.ending(), ..self.position().diagram() }
    }
}

#[cfg(feature = "alloc")]
impl View {
    /// The board as text, with the last move marked.
    pub fn diagram(&self) -> Diagram {
        self.recent.diagram()
    }
}

/// Which square is drawn where.
#[derive(Clone, Copy, Debug)]
pub(super) struct Orientation {
    pub(super) mirrored: bool,
    pub(super) bottom: Color,
}

impl Orientation {
    pub(super) const PLAIN: Self = Self { mirrored: false, bottom: Color::White };

    /// The square drawn in this row from the top and column from the left.
    pub(super) fn square(self, row: u8, column: u8) -> Option<Square> {
        let (row, column) = self.turn(row, column);
        Square::at(row, column)
    }

    /// Maps the board's rows and columns to those drawn, and back.
    pub(super) fn turn(self, row: u8, column: u8) -> (u8, u8) {
        let turned = self.bottom == Color::Black;
        let reverse = |reversed: bool, index: u8| if reversed { 7 - index } else { index };
        (reverse(turned, row), reverse(turned != self.mirrored, column))
    }
}

/// A board as text, beside a map of the squares' numbers. Men are `b` and `w`, kings `B` and `W`.
///
/// The layout is for people, and may change between releases.
///
/// ```
/// use checkers_rules::Position;
///
/// println!("{}", Position::default().diagram().mirrored(true));
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Diagram {
    pub(super) position: Position,
    pub(super) orientation: Orientation,
    colored: bool,
    pub(super) last_move: Option<Move>,
    /// A game's ending, which its position may not show.
    ending: Option<Ending>,
}

impl Diagram {
    /// Swaps left and right, for a board with a dark square in each player's right corner.
    pub const fn mirrored(mut self, mirrored: bool) -> Self {
        self.orientation.mirrored = mirrored;
        self
    }

    /// Turns the board so that `side` sits at the bottom. By default White does.
    pub const fn seen_by(mut self, side: Color) -> Self {
        self.orientation.bottom = side;
        self
    }

    /// Colours the board with ANSI escape codes.
    pub const fn colored(self, colored: bool) -> Self {
        Self { colored, ..self }
    }

    /// Marks this move. In text, the squares of its path are in brackets.
    pub const fn last_move(self, last_move: Option<Move>) -> Self {
        Self { last_move, ..self }
    }

    pub(super) fn write_status(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.ending.or(self.position.ending()) {
            Some(ending) => write!(f, "{ending}"),
            None if self.position.huffable != 0 => write!(f, "{} to huff", self.position.side),
            None => write!(f, "{} to move", self.position.side),
        }
    }

    fn write_square(&self, f: &mut fmt::Formatter<'_>, square: Option<Square>) -> fmt::Result {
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
        let marked = self.last_move.is_some_and(|mv| mv.path().any(|on| Some(on) == square));
        let (left, right) = if marked { ('[', ']') } else { (' ', ' ') };
        if self.colored {
            write!(f, "\x1b[{style}m{left}{letter}{right}\x1b[0m")
        } else {
            write!(f, "{left}{letter}{right}")
        }
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            for row in 0..8 {
                let squares = (0..8).map(|column| self.orientation.square(row, column));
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
                f.write_str("\n")?;
            }
            self.write_status(f)
        })
    }
}
