//! The checkers engine as a bot and a judge.

use checkers_engine::checkers_rules::{Game, Move, View};
use checkers_engine::{Analysis, Budget, Engine, Verdict};
use game_trait::{Random, SeededRandom};

use crate::bot::{Bot, guess, own_random};
use crate::review::Judge;

/// The strongest checkers bot: an [`Engine`] with a budget of nodes, which sets its strength.
///
/// Unlike the other bots it remembers its searches, so a seed repeats a whole game and not one move.
///
/// ```
/// use checkers_rules::{Color, Game};
/// use game_bots::{Bot, checkers::EngineBot};
///
/// let mut game = Game::default();
/// let mut bot = EngineBot::new().nodes(10_000);
/// let mv = bot.choose(&game.view(Color::Black.into())).expect("Black is to move");
/// game.play(mv)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct EngineBot {
    engine: Engine,
    nodes: u64,
    random: SeededRandom,
}

impl EngineBot {
    /// The bot with [`Engine::new`], the engine's default budget and seed 0.
    pub fn new() -> Self {
        Self::from(Engine::new())
    }

    /// Visits at most this many positions for each choice.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Varies its play. Each search stops somewhere in the last quarter of its nodes, as the seed has it.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { random: own_random(seed), ..self }
    }

    pub(super) fn choose_on(&mut self, view: &View, budget: Budget<'_>) -> Option<Move> {
        let spared = self.nodes / 1024 * self.random.below(256) as u64;
        let budget = budget.or_nodes(self.nodes - spared);
        let (game, _) = guess::<Game>(view, &mut self.random)?;
        match *game.legal_moves() {
            [only] => Some(only),
            _ => self.engine.analyze(&game, budget).map(|analysis| analysis.best_move()),
        }
    }
}

impl Default for EngineBot {
    fn default() -> Self {
        Self::new()
    }
}

/// For an engine with endgame tables, or with a transposition table of another size.
impl From<Engine> for EngineBot {
    fn from(engine: Engine) -> Self {
        Self { engine, nodes: Engine::DEFAULT_NODES, random: own_random(0) }
    }
}

impl Bot<Game> for EngineBot {
    fn choose(&mut self, view: &View) -> Option<Move> {
        self.choose_on(view, Budget::default())
    }

    fn choose_until(&mut self, view: &View, stop: &mut dyn FnMut() -> bool) -> Option<Move> {
        self.choose_on(view, Budget::until(stop))
    }
}

impl Judge<Game> for EngineBot {
    fn analyze_within(&mut self, view: &View, budget: Budget<'_>) -> Option<Analysis> {
        let (game, _) = guess::<Game>(view, &mut self.random)?;
        self.engine.analyze(&game, budget.or_nodes(self.nodes))
    }

    fn judge_within(&mut self, view: &View, played: Move, budget: Budget<'_>) -> Option<Verdict> {
        let (game, _) = guess::<Game>(view, &mut self.random)?;
        self.engine.compare(&game, played, budget.or_nodes(self.nodes))
    }
}
