//! What plays at each level.

use checkers_engine::generic::{Engine, EnginePosition};
use draughts_core::{Game, View, pdn::Record};
use game_support::mix;
use game_trait::LiveGame;
use game_trait::search::Score;

use super::EngineBot;
use super::opening::{is_first_move, opener};
use crate::levels::{Blurred, Level, LevelBot};
use crate::{AlphaBeta, Analyst, Bot, Budget, Judge, Playable};

/// What the engine's table needs for each node of a search.
const BYTES_A_NODE: usize = 16;
/// With more, level 5 would make many more games wait for the tables to be built.
const MAX_PIECES_FOR_TABLES: usize = 4;

impl<P: EnginePosition> Playable for Game<P>
where
    Self: LiveGame<View = View<P>, Move = P::Move, Record = Record<P>>,
{
    type Searched = Self;

    fn bot(level: Level) -> LevelBot<Self> {
        let nodes = if level == Level::Five { 100_000 } else { 1_200 };
        let engine = Engine::new().table_bytes(BYTES_A_NODE * nodes);
        let mut engine = EngineBot::from(engine).nodes(nodes as u64).margin(36);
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
                Level::Five if view.legal_moves().len() > 1 => {
                    top_move(&mut engine, view, seed, budget)
                }
                Level::Four | Level::Five => engine.choose_on(view, seed, budget),
            }
        })
    }

    fn judge(analyst: Analyst) -> impl Judge<Self> {
        EngineBot::from(with_tables(analyst.endgames)).seed(analyst.seed)
    }

    fn mark_mistakes(record: &mut Record<P>, analyst: Analyst, budget: Budget<'_>) {
        with_tables(analyst.endgames).annotate(record, budget);
    }
}

/// How much worse than the best a move of level 5 may seem. Against a weak opponent, only the first
/// choices and those with a lead to spare tell its games apart. More than 12 in a level game, or
/// while kings must work for progress, would cost wins.
fn top_margin<P: EnginePosition>(view: &View<P>) -> u8 {
    let position = view.position();
    let is_early = position.piece_count() + 2 >= P::new(view.rules()).piece_count();
    let lead = position.evaluate(position.side_to_move().team()).clamp(0, 300) as u16;
    let spare = match lead {
        _ if view.recent().plies_without_progress() >= 6 => 0,
        150.. => lead / 2,
        _ => lead / 4,
    };
    (if is_early { 24 } else { 12 }) + spare as u8
}

/// Level 5's move. Flying kings win by plans that no search of its size finds, so an ending that it
/// cannot prove goes to the tables. Searching first spares most games the wait for their build.
fn top_move<P: EnginePosition>(
    engine: &mut EngineBot<P>,
    view: &View<P>,
    seed: u64,
    mut budget: Budget<'_>,
) -> Option<P::Move> {
    let searched = engine.search(view, top_margin(view), seed, budget.renewed())?;
    let is_unproved = matches!(searched.score(), Score::Estimate(_));
    let has_tables =
        cfg!(feature = "std") && view.position().piece_count() <= MAX_PIECES_FOR_TABLES;
    if is_unproved && has_tables {
        let exact =
            with_tables(true).table_bytes(BYTES_A_NODE * Engine::<P>::DEFAULT_NODES as usize);
        let known = EngineBot::from(exact).search(view, 0, seed, budget.renewed())?;
        if !budget.is_stopped() {
            return Some(known.best_move());
        }
    }
    Some(searched.best_move())
}

#[cfg_attr(not(feature = "std"), expect(unused_variables))]
fn with_tables<P: EnginePosition>(wanted: bool) -> Engine<P> {
    match Engine::new() {
        #[cfg(feature = "std")]
        engine if wanted => engine.small_endgames(),
        engine => engine,
    }
}
