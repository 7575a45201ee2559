//! Values as text: squares, rules, FEN, a move's text read against a position
//! (`resolve`), and the sentences of endings.

mod board;
mod ending;
mod fen;
mod moves;
mod resolve;
mod rules;

pub use board::ParseSquareError;
pub use fen::ParsePositionError;
pub use moves::ParseMoveError;
pub(crate) use moves::path_on;
pub use resolve::{AmbiguousMove, MoveTextError};
pub use rules::RulesError;
#[cfg(feature = "messages")]
pub(crate) use rules::SWITCHES;
