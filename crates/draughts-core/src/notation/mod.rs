//! The names of squares and the grammar of a move, before a board is consulted.

pub(crate) mod letters;
mod move_text;

#[cfg(feature = "alloc")]
pub(crate) use move_text::SEPARATORS;
pub use move_text::{Name, NotAMove, Path, Written};
