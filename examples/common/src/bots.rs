//! The kinds of bot, for each game.

use std::fmt;

use checkers_engine::generic::{Engine, EnginePosition};
use draughts_core::Game;
use game_bots::{AlphaBeta, Bot, Greedy, Level, MonteCarlo, RandomBot};
use game_bots::{EngineBot, Playable, jackaroo::Rollouts};

use crate::{BadArgument, bad_argument};

pub type NewBot<G> = Result<Box<dyn Bot<G>>, BadArgument>;

#[derive(Clone, Copy, PartialEq)]
pub enum BotKind {
    Level(Level),
    Random,
    Greedy,
    Search,
    Engine,
    Rollouts,
}

impl clap::ValueEnum for BotKind {
    fn value_variants<'a>() -> &'a [Self] {
        &[
            Self::Level(Level::One),
            Self::Level(Level::Two),
            Self::Level(Level::Three),
            Self::Level(Level::Four),
            Self::Level(Level::Five),
            Self::Random,
            Self::Greedy,
            Self::Search,
            Self::Engine,
            Self::Rollouts,
        ]
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(self.name().into())
    }
}

impl BotKind {
    fn name(self) -> &'static str {
        const LEVELS: [&str; 5] = ["level1", "level2", "level3", "level4", "level5"];
        match self {
            Self::Level(level) => LEVELS[usize::from(level.number() - 1)],
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Search => "search",
            Self::Engine => "engine",
            Self::Rollouts => "rollouts",
        }
    }
}

impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Reads a `--budget` value. The largest takes minutes a move.
pub fn budget() -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(0..=1_000_000_000)
}

/// It searches a `Game`, and so sees the draws coming.
pub fn on_a_board<P: EnginePosition>(
    kind: BotKind,
    nodes: Option<u64>,
    seed: u64,
) -> NewBot<Game<P>> {
    Ok(match kind {
        BotKind::Level(level) => Box::new(Game::bot(level).seed(seed)),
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
        BotKind::Rollouts => return Err(bad_argument("`rollouts` plays only Jackaroo")),
    })
}

/// It searches a `Position`, which is cheap to copy, and takes the view of a `Game` too.
pub fn jackaroo(kind: BotKind, nodes: Option<u64>, seed: u64) -> NewBot<jackaroo_rules::Position> {
    use jackaroo_rules::Position;
    Ok(match kind {
        BotKind::Level(level) => Box::new(game_bots::jackaroo::bot(level).seed(seed)),
        BotKind::Random => Box::new(RandomBot::new().seed(seed)),
        BotKind::Greedy => Box::new(Greedy::new(Position::evaluate).seed(seed)),
        BotKind::Search => {
            let bot = MonteCarlo::new().evaluation(Position::evaluate).seed(seed);
            Box::new(nodes.into_iter().fold(bot, MonteCarlo::nodes))
        }
        BotKind::Rollouts => {
            Box::new(nodes.into_iter().fold(Rollouts::new().seed(seed), Rollouts::nodes))
        }
        BotKind::Engine => return Err(bad_argument("`engine` plays only checkers and draughts")),
    })
}
