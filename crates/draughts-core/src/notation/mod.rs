//! The names of squares and the grammar of a move, before a board is consulted.

pub(crate) mod letters;
mod move_text;

pub use move_text::{Name, NotAMove, Path, Written};
