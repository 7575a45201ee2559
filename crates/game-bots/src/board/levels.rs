//! What plays at each level.

use checkers_engine::generic::{Engine, EnginePosition};
use draughts_core::{Game, View};
use game_trait::LiveGame;

use super::EngineBot;
use super::opening::{is_first_move, opener};
use crate::levels::{Blurred, Level, LevelBot};
use crate::{AlphaBeta, Analyst, Bot, Budget, Judge, Playable};

/// What the engine's table needs for each node of a search.
const BYTES_A_NODE: usize = 16;

impl<P: EnginePosition> Playable for Game<P>
where
    Self: LiveGame<View = View<P>, Move = P::Move>,
{
    type Searched = Self;

    fn bot(level: Level) -> LevelBot<Self> {
        let (nodes, margin) = if level == Level::Five { (100_000, 4) } else { (1_200, 12) };
        let engine = Engine::new().table_bytes(BYTES_A_NODE * nodes);
        let mut engine = EngineBot::from(engine).nodes(nodes as u64).margin(margin);
        LevelBot::new(level, move |level, seed, view: &View<P>, budget: Budget<'_>| {
            let search = |depth| AlphaBeta::new(Self::evaluate).depth(depth).seed(seed);
            match level {
                _ if is_first_move(view.position(), P::new(view.rules())) => {
                    opener(level, Self::evaluate, seed).choose_on(view, budget)
                }
                Level::One => Blurred::new(Self::evaluate, 90, seed).choose(view),
                Level::Two => search(1).nodes(1_000).choose_on(view, budget),
                Level::Three => search(3).nodes(3_000).choose_on(view, budget),
                Level::Four | Level::Five => engine.choose_on(view, seed, budget),
            }
        })
    }

    fn judge(analyst: Analyst) -> impl Judge<Self> {
        let engine = Engine::new();
        #[cfg(feature = "std")]
        let engine = if analyst.endgames { engine.small_endgames() } else { engine };
        EngineBot::from(engine).seed(analyst.seed)
    }
}
