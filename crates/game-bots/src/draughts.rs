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

use draughts_rules::{Game, Move, Position, View};

use crate::levels::opening::{is_first_move, opener};
use crate::levels::{Blurred, Level, LevelBot};
use crate::{AlphaBeta, Analyst, Bot, Budget, Judge, Playable};

/// The opponent of this level, with seed 0, for any of the games.
pub fn bot(level: Level) -> LevelBot<Game> {
    LevelBot::new(level, choose)
}

impl Playable for Game {
    type Searched = Self;

    fn bot(level: Level) -> LevelBot<Self> {
        bot(level)
    }

    fn judge(analyst: Analyst) -> impl Judge<Self> {
        AlphaBeta::new(Self::evaluate).key(Self::search_key).seed(analyst.seed)
    }
}

fn choose(level: Level, seed: u64, view: &View, budget: Budget<'_>) -> Option<Move> {
    let position = view.position();
    if is_first_move(position, Position::new(position.rules())) {
        return opener(level, Game::evaluate, seed).choose_on(view, budget);
    }
    let search = |nodes| AlphaBeta::new(Game::evaluate).key(Game::search_key).nodes(nodes);
    match level {
        Level::One => Blurred::new(Game::evaluate, 90, seed).choose(view),
        Level::Two => search(1_000).depth(1).seed(seed).choose_on(view, budget),
        Level::Three => search(300).seed(seed).choose_on(view, budget),
        Level::Four => search(3_000).seed(seed).choose_on(view, budget),
        Level::Five => search(80_000).seed(seed).choose_on(view, budget),
    }
}
