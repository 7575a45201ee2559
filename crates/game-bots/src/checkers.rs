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

use self::checkers_rules::{Game, Position};
pub use checkers_engine::{self, checkers_rules};

use crate::{Level, LevelBot, Playable};

/// The [engine as a bot](crate::EngineBot) for checkers.
pub type EngineBot = crate::EngineBot<Position>;

/// The opponent of this level, with seed 0, for any rules of capture.
pub fn bot(level: Level) -> LevelBot<Game> {
    Game::bot(level)
}
