//! Bots that know checkers. They need the feature `checkers`.

mod engine;

pub use checkers_engine;
pub use engine::EngineBot;
