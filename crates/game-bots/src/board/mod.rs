//! The opponents and the judge that checkers and the draughts games share.

mod engine;
mod levels;
mod opening;

pub use engine::EngineBot;
