//! What plays at each level.

use checkers_engine::generic::{Engine, EnginePosition};
use draughts_core::{Game, View};
use game_support::mix;
use game_trait::LiveGame;
use game_trait::search::Score;

use super::EngineBot;
use super::opening::{is_first_move, opener};
use crate::levels::{Blurred, Level, LevelBot};
use crate::{AlphaBeta, Analyst, Bot, Budget, Judge, Playable};

/// What the engine's table needs for each node of a search.
const BYTES_A_NODE: usize = 16;
/// Enough to see how three flying kings catch one, which the network knows only to be possible.
const HUNT_NODES: u64 = 3_000_000;

impl<P: EnginePosition> Playable for Game<P>
where
    Self: LiveGame<View = View<P>, Move = P::Move>,
{
    type Searched = Self;

    fn bot(level: Level) -> LevelBot<Self> {
        let (nodes, margin) = if level == Level::Five { (100_000, 12) } else { (1_200, 36) };
        let engine = Engine::new().table_bytes(BYTES_A_NODE * nodes);
        let mut engine = EngineBot::from(engine).nodes(nodes as u64).margin(margin);
        LevelBot::new(level, move |level, seed, view: &View<P>, budget: Budget<'_>| {
            // Each position seems better by a random amount below `margin`, so that games differ.
            let search = |depth, margin: u64| {
                let luck = move |game: &Self| (mix(seed ^ game.position().key()) % margin) as i32;
                let evaluate = move |game: &Self, team| game.evaluate(team) + luck(game);
                AlphaBeta::new(evaluate).depth(depth).seed(seed)
            };
            match level {
                _ if is_first_move(view.position(), P::new(view.rules())) => {
                    opener(level, Self::evaluate, seed).choose_on(view, budget)
                }
                Level::One => Blurred::new(Self::evaluate, 90, seed).choose(view),
                Level::Two => search(1, 12).nodes(1_000).choose_on(view, budget),
                Level::Three => search(3, 36).nodes(3_000).choose_on(view, budget),
                Level::Five if is_hunting(&mut engine, view) => {
                    engine.choose_on(view, seed, budget.or_nodes(HUNT_NODES))
                }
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

/// Whether the mover has three kings against one, in a position that seems won but is not proved.
fn is_hunting<P: EnginePosition>(engine: &mut EngineBot<P>, view: &View<P>) -> bool {
    let position = view.position();
    let pieces = || position.squares().into_iter().filter_map(|square| position.piece_at(square));
    let own = pieces().filter(|piece| piece.color() == position.side_to_move());
    let is_three_against_one = own.count() == 3 && pieces().count() == 4;
    is_three_against_one && pieces().all(|piece| piece.is_king()) && {
        let glance = engine.analyze_within(view, Budget::nodes(1_000));
        glance.is_some_and(|analysis| matches!(analysis.score(), Score::Estimate(200..)))
    }
}
