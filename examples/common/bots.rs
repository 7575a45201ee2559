//! The three strengths of bot, for each game.

use std::fmt;

use game_bots::{AlphaBeta, Bot, Greedy, MonteCarlo, RandomBot};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum BotKind {
    Random,
    Greedy,
    Search,
}

impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["random", "greedy", "search"][*self as usize])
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
) -> Box<dyn Bot<checkers_rules::Game>> {
    use checkers_rules::Game;
    match kind {
        BotKind::Random => Box::new(RandomBot::new().seed(seed)),
        BotKind::Greedy => Box::new(Greedy::new(Game::evaluate).seed(seed)),
        BotKind::Search => {
            let bot = AlphaBeta::new(Game::evaluate).key(Game::search_key).seed(seed);
            Box::new(nodes.into_iter().fold(bot, AlphaBeta::nodes))
        }
    }
}

/// It searches a `Position`, which is cheap to copy, and takes the view of a `Game` too.
pub(crate) fn jackaroo(
    kind: BotKind,
    nodes: Option<u64>,
    seed: u64,
) -> Box<dyn Bot<jackaroo_rules::Position>> {
    use jackaroo_rules::Position;
    match kind {
        BotKind::Random => Box::new(RandomBot::new().seed(seed)),
        BotKind::Greedy => Box::new(Greedy::new(Position::evaluate).seed(seed)),
        BotKind::Search => {
            let bot = MonteCarlo::new().evaluation(Position::evaluate).seed(seed);
            Box::new(nodes.into_iter().fold(bot, MonteCarlo::nodes))
        }
    }
}
