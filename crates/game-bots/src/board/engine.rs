//! The engine as a bot and a judge.

use checkers_engine::generic::{Engine, EnginePosition};
use draughts_core::{Game, View};
use game_trait::search::{Analysis, Budget, Verdict};
use game_trait::{Random, SeededRandom};

use crate::bot::{Bot, own_random};
use crate::review::Judge;

/// How much worse than the best a move may seem and still be played, where a man is about 100.
const DEFAULT_MARGIN: u8 = 4;

/// The strongest bot on a board: an [`Engine`] with a budget of nodes, which sets its strength.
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
pub struct EngineBot<P: EnginePosition> {
    engine: Engine<P>,
    nodes: u64,
    margin: u8,
    random: SeededRandom,
}

impl<P: EnginePosition> EngineBot<P> {
    /// The bot with [`Engine::new`], the engine's default budget and seed 0.
    pub fn new() -> Self {
        Self::from(Engine::new())
    }

    /// Visits at most this many positions for each choice.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Plays other games. The seed chooses among the moves that seem within 4 of the best, where a
    /// man is about 100. Its hints and verdicts always name the best.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { random: own_random(seed), ..self }
    }

    pub(super) fn margin(self, margin: u8) -> Self {
        Self { margin, ..self }
    }

    pub(super) fn choose_on(
        &mut self,
        view: &View<P>,
        seed: u64,
        budget: Budget<'_>,
    ) -> Option<P::Move> {
        if let [only] = *view.legal_moves() {
            return Some(only);
        }
        self.search(view, self.margin, seed, budget).map(|analysis| analysis.best_move())
    }

    pub(super) fn search(
        &mut self,
        view: &View<P>,
        margin: u8,
        seed: u64,
        budget: Budget<'_>,
    ) -> Option<Analysis<P::Move>> {
        let budget = budget.or_nodes(self.nodes);
        self.engine_for(view, margin, seed)?.analyze(view.recent(), budget)
    }

    /// `None` unless it is the viewer's turn.
    fn engine_for(&mut self, view: &View<P>, margin: u8, seed: u64) -> Option<&mut Engine<P>> {
        self.engine.vary(margin, seed);
        view.is_viewers_turn().then_some(&mut self.engine)
    }

    fn next_seed(&mut self, view: &View<P>) -> Option<u64> {
        view.is_viewers_turn().then(|| self.random.next_u64())
    }
}

impl<P: EnginePosition> Default for EngineBot<P> {
    fn default() -> Self {
        Self::new()
    }
}

/// For an engine with endgame tables, or with a transposition table of another size.
impl<P: EnginePosition> From<Engine<P>> for EngineBot<P> {
    fn from(engine: Engine<P>) -> Self {
        let nodes = Engine::<P>::DEFAULT_NODES;
        Self { engine, nodes, margin: DEFAULT_MARGIN, random: own_random(0) }
    }
}

impl<P: EnginePosition> Bot<Game<P>> for EngineBot<P> {
    fn choose(&mut self, view: &View<P>) -> Option<P::Move> {
        let seed = self.next_seed(view)?;
        self.choose_on(view, seed, Budget::default())
    }

    fn choose_until(&mut self, view: &View<P>, stop: &mut dyn FnMut() -> bool) -> Option<P::Move> {
        let seed = self.next_seed(view)?;
        self.choose_on(view, seed, Budget::until(stop))
    }
}

impl<P: EnginePosition> Judge<Game<P>> for EngineBot<P> {
    fn analyze_within(&mut self, view: &View<P>, budget: Budget<'_>) -> Option<Analysis<P::Move>> {
        self.search(view, 0, 0, budget)
    }

    fn judge_within(
        &mut self,
        view: &View<P>,
        played: P::Move,
        budget: Budget<'_>,
    ) -> Option<Verdict<P::Move>> {
        let budget = budget.or_nodes(self.nodes);
        self.engine_for(view, 0, 0)?.compare(view.recent(), played, budget)
    }
}
