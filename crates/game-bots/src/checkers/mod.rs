//! Opponents for checkers. They need the feature `checkers`.
//!
//! ```
//! use checkers_rules::{Color, Game};
//! use game_bots::{Bot, Level};
//!
//! let mut game = Game::default();
//! let mut bot = game_bots::checkers::bot(Level::Three).seed(7);
//! let mv = bot.choose(&game.view(Color::Black.into())).expect("Black moves first");
//! game.play(mv)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod engine;
mod levels;

pub use checkers_engine;
pub use engine::EngineBot;
pub use levels::bot;
