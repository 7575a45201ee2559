//! The search for games without secrets.

mod search;
mod table;
mod window;

use alloc::vec::Vec;
use core::fmt;

use game_support::Shared;
use game_trait::search::{Analysis, Budget, Verdict};
use game_trait::{Observe, Random, SeededRandom, Team};

use crate::bot::{Bot, DEFAULT_NODES, guess, own_random};
use crate::review::Judge;
use crate::value::Evaluation;
use search::{MAX_DEPTH, Search};

type Key<G> = Shared<dyn Fn(&G) -> u64 + Send + Sync>;

/// Alpha-beta search with iterative deepening, for games without secrets or chance.
///
/// A player may move twice in a row. With three teams or more, it assumes that all the others are
/// against it. It does not look past a chance event, and searches a single guess at any secrets:
/// [`MonteCarlo`](crate::MonteCarlo) suits those games.
///
/// ```
/// use checkers_rules::{Color, Game};
/// use game_bots::{AlphaBeta, Score};
///
/// let game = Game::from_position("B:W5,K32:B1,K23".parse()?);
/// let mut bot = AlphaBeta::new(Game::evaluate).key(Game::search_key).depth(4);
/// let analysis = bot.analyze(&game.view(Color::Black.player().into())).expect("Black is to move");
/// assert!(matches!(analysis.score(), Score::Estimate(_)));
/// println!("{} after {} nodes", analysis.best_move(), analysis.nodes());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg_attr(target_has_atomic = "ptr", derive(Clone))]
pub struct AlphaBeta<G> {
    evaluate: Evaluation<G>,
    key: Option<Key<G>>,
    nodes: u64,
    depth: u32,
    random: SeededRandom,
}

impl<G: Observe> AlphaBeta<G> {
    /// The bot with this [evaluation](crate#evaluations), the default budget and seed 0.
    ///
    /// A game that is small enough to search to its end needs no more than `|_, _| 0`.
    pub fn new(evaluate: impl Fn(&G, Team) -> i32 + Send + Sync + 'static) -> Self {
        Self {
            evaluate: Shared::new(evaluate),
            key: None,
            nodes: DEFAULT_NODES,
            depth: MAX_DEPTH,
            random: own_random(0),
        }
    }

    /// Uses a transposition table of at most 24 MiB, and so searches deeper on the same budget.
    ///
    /// States with one key are taken to have one future, so the key must cover the player to move
    /// and any history that a draw depends on. A poor key costs strength, never legality.
    #[must_use]
    pub fn key(self, key: impl Fn(&G) -> u64 + Send + Sync + 'static) -> Self {
        Self { key: Some(Shared::new(key)), ..self }
    }

    /// Tries at most this many moves for each choice. The default may change between releases.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Looks at most this many choices ahead, and never more than 64. A forced move is no choice.
    #[must_use]
    pub fn depth(self, depth: u32) -> Self {
        Self { depth: depth.min(MAX_DEPTH), ..self }
    }

    /// Chooses otherwise between equal moves.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { random: own_random(seed), ..self }
    }

    /// The best move, what it is worth, and the play that it expects, which stops early where the
    /// transposition table knew the score. `None` unless it is the viewer's turn.
    pub fn analyze(&mut self, view: &G::View) -> Option<Analysis<G::Move>> {
        self.analyze_within(view, Budget::default())
    }

    pub(crate) fn choose_on(&mut self, view: &G::View, budget: Budget<'_>) -> Option<G::Move> {
        let (mut state, team) = guess::<G>(view, &mut self.random)?;
        match *self.shuffled_moves(&state) {
            [only] => Some(only),
            ref moves => {
                Some(Search::new(self, team, budget).deepen(&mut state, moves)?.best_move())
            }
        }
    }

    /// The first of several equal moves is played.
    fn shuffled_moves(&mut self, state: &G) -> Vec<G::Move> {
        let mut moves = state.legal_moves().to_vec();
        for last in 1..moves.len() {
            moves.swap(last, self.random.below(last + 1));
        }
        moves
    }
}

impl<G: Observe> Bot<G> for AlphaBeta<G> {
    fn choose(&mut self, view: &G::View) -> Option<G::Move> {
        self.choose_on(view, Budget::default())
    }

    fn choose_until(&mut self, view: &G::View, stop: &mut dyn FnMut() -> bool) -> Option<G::Move> {
        self.choose_on(view, Budget::until(stop))
    }
}

impl<G: Observe> Judge<G> for AlphaBeta<G> {
    fn analyze_within(&mut self, view: &G::View, budget: Budget<'_>) -> Option<Analysis<G::Move>> {
        let (mut state, team) = guess::<G>(view, &mut self.random)?;
        let moves = self.shuffled_moves(&state);
        Search::new(self, team, budget).deepen(&mut state, &moves)
    }

    fn judge_within(
        &mut self,
        view: &G::View,
        played: G::Move,
        budget: Budget<'_>,
    ) -> Option<Verdict<G::Move>> {
        let (mut state, team) = guess::<G>(view, &mut self.random)?;
        state.check(played).ok()?;
        Verdict::by_search(played, &self.shuffled_moves(&state), budget, |moves, budget| {
            Search::new(self, team, budget).whole_depths_only().deepen(&mut state, moves)
        })
    }
}

impl<G> fmt::Debug for AlphaBeta<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AlphaBeta")
            .field("nodes", &self.nodes)
            .field("depth", &self.depth)
            .finish_non_exhaustive()
    }
}
