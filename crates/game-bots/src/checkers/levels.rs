//! What plays at each level.

use checkers_engine::Engine;
use checkers_engine::checkers_rules::{Game, Move, Position, View};

use super::engine::EngineBot;
use crate::bot::after;
use crate::levels::{Blurred, Level, LevelBot};
use crate::{AlphaBeta, Bot};

/// What the engine's table needs for each node of a search.
const BYTES_A_NODE: usize = 16;

/// The opponent of this level, with seed 0, for any rules of capture.
pub fn bot(level: Level) -> LevelBot<Game> {
    LevelBot::new(level, choose)
}

fn choose(level: Level, seed: u64, view: &View) -> Option<Move> {
    let search = |depth| AlphaBeta::new(Game::evaluate).depth(depth).seed(seed);
    let engine = |nodes: usize| {
        let engine = Engine::new().table_bytes(BYTES_A_NODE * nodes);
        EngineBot::from(engine).nodes(nodes as u64).seed(seed)
    };
    match level {
        Level::One => Blurred::new(Game::evaluate, 90, seed).choose(view),
        Level::Two => search(1).choose(view),
        Level::Three => search(3).choose(view),
        // The engine would open every game alike.
        _ if is_first_move(&view.position()) => Blurred::new(Game::evaluate, 30, seed).choose(view),
        Level::Four => engine(1_200).choose(view),
        Level::Five => engine(130_000).choose(view),
    }
}

/// Whether the side to move has yet to move in a game from the usual start.
fn is_first_move(position: &Position) -> bool {
    let start = Position::new(position.rules());
    *position == start || start.legal_moves().iter().any(|&mv| after(&start, mv) == *position)
}
