//! Squares, pieces and sets of squares, and the bitboard geometry of steps and jumps.
//! Nothing here knows a rule option, or whose turn it is in a game.

mod bitboards;
mod change;
mod hops;
mod layout;
mod square;
mod square_set;

pub(crate) use bitboards::Board;
pub(crate) use change::Change;
pub use draughts_core::{Color, Piece};
pub(crate) use hops::Hops;
pub(crate) use layout::{
    Bits, Direction, END_ROWS, bit_of, crowning_row, each_bit, half_turn, region, square_at,
    square_of,
};
pub use square::{ParseSquareError, Square};
#[cfg(feature = "alloc")]
pub(crate) use square_set::Permutation;
pub use square_set::{SquareSet, SquareSetIter};
