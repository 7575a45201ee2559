//! The checkers engine as a bot and a judge.

use checkers_engine::checkers_rules::{Game, Move, View};
use checkers_engine::{Budget, Engine};
use game_trait::{Observe, Random, SeededRandom};

use crate::bot::{Bot, guess, own_random};
use crate::review::{Judge, Verdict};
use crate::score::Score;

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

    fn choose_on(&mut self, view: &View, budget: Budget<'_>) -> Option<Move> {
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
        Self { engine, nodes: Budget::DEFAULT_NODES, random: own_random(0) }
    }
}

impl Bot<Game> for EngineBot {
    fn choose(&mut self, view: &View) -> Option<Move> {
        let spared = self.nodes / 1024 * self.random.below(256) as u64;
        self.choose_on(view, Budget::nodes(self.nodes - spared))
    }

    fn choose_until(&mut self, view: &View, stop: &mut dyn FnMut() -> bool) -> Option<Move> {
        self.choose_on(view, Budget::until(stop))
    }
}

impl Judge<Game> for EngineBot {
    fn judge(&mut self, view: &View, played: Move) -> Option<Verdict<Move>> {
        let game =
            Game::is_viewers_turn(view).then(|| Game::determinize(view, &mut self.random))?;
        let comparison = self.engine.compare(&game, played, Budget::nodes(self.nodes))?;
        let (best, played) = (comparison.best(), comparison.played());
        Some(Verdict::new(played.score().into(), best.first_move(), best.score().into()))
    }
}

/// A proved draw becomes an estimate of 0.
impl From<checkers_engine::Score> for Score {
    fn from(score: checkers_engine::Score) -> Self {
        match score {
            checkers_engine::Score::Estimate(lead) => Self::Estimate(lead),
            checkers_engine::Score::Win(plies) => Self::Win(plies),
            checkers_engine::Score::Loss(plies) => Self::Loss(plies),
            checkers_engine::Score::Draw => Self::Estimate(0),
        }
    }
}
