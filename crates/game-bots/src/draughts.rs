//! Opponents for every game of `draughts-rules`. They need the feature `draughts`.
//!
//! ```
//! use draughts_rules::{Color, Game};
//! use game_bots::{Bot, Level};
//!
//! let mut game = Game::default();
//! let mut bot = game_bots::draughts::bot(Level::Three).seed(7);
//! let mv = bot.choose(&game.view(Color::White.into())).expect("White moves first");
//! game.play(mv)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use self::draughts_rules::{Game, Position};
pub use checkers_engine::{self, draughts::draughts_rules};

use crate::{Level, LevelBot, Playable};

/// The [engine as a bot](crate::EngineBot) for any of the games.
pub type EngineBot = crate::EngineBot<Position>;

/// The opponent of this level, with seed 0, for any of the games.
pub fn bot(level: Level) -> LevelBot<Game> {
    Game::bot(level)
}
