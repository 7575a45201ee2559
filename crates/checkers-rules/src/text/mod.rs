//! Values as text: squares, rules, FEN, a move's text on its own (`moves`), a text
//! read against a position (`resolve`), and the sentences of endings.

mod board;
mod ending;
mod fen;
pub(crate) mod moves;
mod resolve;
mod rules;

pub use fen::ParsePositionError;
pub use resolve::{AmbiguousMove, MoveTextError};
pub use rules::RulesError;
