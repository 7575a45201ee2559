//! What plays at each level.

use checkers_engine::Engine;
use checkers_engine::checkers_rules::{Game, Move, Position, View};

use super::engine::EngineBot;
use crate::levels::opening::{is_first_move, opener};
use crate::levels::{Blurred, Level, LevelBot};
use crate::{AlphaBeta, Bot};

/// What the engine's table needs for each node of a search.
const BYTES_A_NODE: usize = 16;

/// The opponent of this level, with seed 0, for any rules of capture.
pub fn bot(level: Level) -> LevelBot<Game> {
    LevelBot::new(level, choose)
}

fn choose(level: Level, seed: u64, view: &View) -> Option<Move> {
    let position = view.position();
    if is_first_move(position, &Position::new(position.rules())) {
        return opener(level, Game::evaluate, seed).choose(view);
    }
    let search = |depth| AlphaBeta::new(Game::evaluate).depth(depth).seed(seed);
    let engine = |nodes: usize| {
        let engine = Engine::new().table_bytes(BYTES_A_NODE * nodes);
        EngineBot::from(engine).nodes(nodes as u64).seed(seed)
    };
    match level {
        Level::One => Blurred::new(Game::evaluate, 90, seed).choose(view),
        Level::Two => search(1).choose(view),
        Level::Three => search(3).choose(view),
        Level::Four => engine(1_200).choose(view),
        Level::Five => engine(130_000).choose(view),
    }
}
