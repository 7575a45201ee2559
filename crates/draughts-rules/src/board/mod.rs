//! The boards, their squares and sets of squares, the pieces, and how squares map to bits.
//! Nothing here knows a game's rules.

mod bits;
mod geometry;
mod layout;
mod square;
mod square_set;

pub(crate) use bits::{Bits, Word};
pub use draughts_core::{Color, Piece};
pub use geometry::Board;
pub(crate) use layout::{Direction, Directions};
pub use square::Square;
pub use square_set::{SquareSet, SquareSetIter};
