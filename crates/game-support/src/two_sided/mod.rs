//! The parts of their APIs that checkers and draughts have word for word. They are macros because
//! each crate needs types of its own, and they name that crate's `Position`, `Move` and so on.

mod clicks;
mod diagram;
mod fen_error;
mod game;
mod live;
mod pieces;
mod snapshot;
#[cfg(feature = "serde")]
mod stored;
mod view;
