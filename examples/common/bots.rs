//! The kinds of bot, for each game.

use std::fmt;

use checkers_engine::Engine;
use game_bots::{AlphaBeta, Bot, Greedy, MonteCarlo, RandomBot, checkers::EngineBot};

use super::{BadArgument, bad_argument};

pub(crate) type NewBot<G> = Result<Box<dyn Bot<G>>, BadArgument>;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum BotKind {
    Random,
    Greedy,
    Search,
    /// Checkers only
    Engine,
}

impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["random", "greedy", "search", "engine"][*self as usize])
    }
}

/// Reads a `--budget` value. The largest takes minutes a move.
pub(crate) fn budget() -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(0..=1_000_000_000)
}

/// It searches a `Game`, and so sees the draws coming.
pub(crate) fn checkers(
    kind: BotKind,
    nodes: Option<u64>,
    seed: u64,
) -> NewBot<checkers_rules::Game> {
    use checkers_rules::Game;
    Ok(match kind {
        BotKind::Random => Box::new(RandomBot::new().seed(seed)),
        BotKind::Greedy => Box::new(Greedy::new(Game::evaluate).seed(seed)),
        BotKind::Search => {
            let bot = AlphaBeta::new(Game::evaluate).key(Game::search_key).seed(seed);
            Box::new(nodes.into_iter().fold(bot, AlphaBeta::nodes))
        }
        BotKind::Engine => {
            let bot = EngineBot::from(Engine::new().small_endgames()).seed(seed);
            Box::new(nodes.into_iter().fold(bot, EngineBot::nodes))
        }
    })
}

/// It searches a `Position`, which is cheap to copy, and takes the view of a `Game` too.
pub(crate) fn jackaroo(
    kind: BotKind,
    nodes: Option<u64>,
    seed: u64,
) -> NewBot<jackaroo_rules::Position> {
    use jackaroo_rules::Position;
    Ok(match kind {
        BotKind::Random => Box::new(RandomBot::new().seed(seed)),
        BotKind::Greedy => Box::new(Greedy::new(Position::evaluate).seed(seed)),
        BotKind::Search => {
            let bot = MonteCarlo::new().evaluation(Position::evaluate).seed(seed);
            Box::new(nodes.into_iter().fold(bot, MonteCarlo::nodes))
        }
        BotKind::Engine => return Err(bad_argument("`engine` plays only checkers")),
    })
}
