//! What plays at each level.

use checkers_engine::Engine;
use checkers_engine::checkers_rules::{Game, Move, Position, View};

use super::engine::EngineBot;
use crate::levels::opening::{is_first_move, opener};
use crate::levels::{Blurred, Level, LevelBot};
use crate::{AlphaBeta, Analyst, Bot, Budget, Judge, Playable};

/// What the engine's table needs for each node of a search.
const BYTES_A_NODE: usize = 16;

/// The opponent of this level, with seed 0, for any rules of capture.
pub fn bot(level: Level) -> LevelBot<Game> {
    LevelBot::new(level, choose)
}

impl Playable for Game {
    type Searched = Self;

    fn bot(level: Level) -> LevelBot<Self> {
        bot(level)
    }

    fn judge(analyst: Analyst) -> impl Judge<Self> {
        let engine = Engine::new();
        #[cfg(feature = "std")]
        let engine = if analyst.endgames { engine.small_endgames() } else { engine };
        EngineBot::from(engine).seed(analyst.seed)
    }
}

fn choose(level: Level, seed: u64, view: &View, budget: Budget<'_>) -> Option<Move> {
    let position = view.position();
    if is_first_move(position, Position::new(position.rules())) {
        return opener(level, Game::evaluate, seed).choose_on(view, budget);
    }
    let search = |depth| AlphaBeta::new(Game::evaluate).depth(depth).seed(seed);
    let engine = |nodes: usize| {
        let engine = Engine::new().table_bytes(BYTES_A_NODE * nodes);
        EngineBot::from(engine).nodes(nodes as u64).seed(seed)
    };
    match level {
        Level::One => Blurred::new(Game::evaluate, 90, seed).choose(view),
        Level::Two => search(1).choose_on(view, budget),
        Level::Three => search(3).choose_on(view, budget),
        Level::Four => engine(1_200).choose_on(view, budget),
        Level::Five => engine(130_000).choose_on(view, budget),
    }
}
