//! The search for games with secrets or chance.

mod candidate;
mod search;
mod tree;

use alloc::vec::Vec;
use core::fmt;

use game_support::Shared;
use game_trait::search::{Analysis, Budget, Line, Verdict};
use game_trait::{Observe, SeededRandom, Team};

use crate::bot::{Bot, DEFAULT_NODES, guess, own_random};
use crate::greedy::best_move;
use crate::review::Judge;
use crate::value::Evaluation;
pub use candidate::Candidate;
use search::Search;

/// Information-set Monte Carlo tree search, for games with secrets, chance or teams.
///
/// It guesses the secrets anew for each line that it tries, and every player in a line plays for
/// their own team. It needs no evaluation, but one makes it much stronger in a long game.
///
/// It plays the move that it tried most. Its tree does not branch on a chance event, so deep in a line
/// it plans the same move for every roll. Its choices are statistical: 8,000 nodes can lose tic-tac-toe.
///
/// ```
/// use game_bots::{Bot, MonteCarlo};
/// use jackaroo_rules::{Player, Position};
///
/// // The 2 kills an opponent, and the 3 would kill the partner.
/// let position: Position = "4n 10/12/13/- 2S3S/9H9D/8S8C/8H8D - 3 0".parse()?;
/// let mut bot = MonteCarlo::new().evaluation(Position::evaluate).nodes(2_000);
/// assert_eq!(bot.choose(&position.view(Player::new(0).into())), Some("2S 10+2".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg_attr(target_has_atomic = "ptr", derive(Clone))]
pub struct MonteCarlo<G> {
    evaluate: Option<Evaluation<G>>,
    nodes: u64,
    random: SeededRandom,
}

impl<G: Observe> MonteCarlo<G> {
    /// The bot with the default budget and seed 0. It judges a line by playing on at random.
    pub fn new() -> Self {
        Self { evaluate: None, nodes: DEFAULT_NODES, random: own_random(0) }
    }

    /// Judges a line by a few greedy moves and then this [evaluation](crate#evaluations).
    #[must_use]
    pub fn evaluation(self, evaluate: impl Fn(&G, Team) -> i32 + Send + Sync + 'static) -> Self {
        Self { evaluate: Some(Shared::new(evaluate)), ..self }
    }

    /// Tries at most this many moves and chance events for each choice. The default may change
    /// between releases. On any budget, a search ends after about a million lines.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Makes other guesses.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { random: own_random(seed), ..self }
    }

    /// Every legal move with its score and visits, from the most tried to the least. Empty unless
    /// it is the viewer's turn.
    pub fn analyze(&mut self, view: &G::View) -> Vec<Candidate<G::Move>> {
        let Some((state, _)) = guess::<G>(view, &mut self.random) else { return Vec::new() };
        self.rank(view, &state, Budget::default()).0
    }

    /// Every legal move from the most tried to the least, and the nodes spent.
    fn rank(
        &mut self,
        view: &G::View,
        state: &G,
        budget: Budget<'_>,
    ) -> (Vec<Candidate<G::Move>>, u64) {
        let mut budget = budget.start(self.nodes);
        let search = Search::new(self.evaluate.as_ref(), &mut budget, &mut self.random);
        (search.rank(view, state, &state.legal_moves()), budget.spent())
    }

    fn choose_on(&mut self, view: &G::View, budget: Budget<'_>) -> Option<G::Move> {
        let (mut state, team) = guess::<G>(view, &mut self.random)?;
        let moves = state.legal_moves();
        if let [only] = *moves {
            return Some(only);
        }
        let (ranked, _) = self.rank(view, &state, budget);
        if ranked.last()?.visits > 0 {
            return ranked.first().map(Candidate::mv);
        }
        // The budget did not reach every move, so the search has not compared them.
        let evaluate = |state: &G, team| self.evaluate.as_ref().map_or(0, |f| f(state, team));
        best_move(&mut state, &moves, team, evaluate, &mut self.random)
    }
}

impl<G: Observe> Default for MonteCarlo<G> {
    fn default() -> Self {
        Self::new()
    }
}

impl<G: Observe> Bot<G> for MonteCarlo<G> {
    fn choose(&mut self, view: &G::View) -> Option<G::Move> {
        self.choose_on(view, Budget::default())
    }

    fn choose_until(&mut self, view: &G::View, stop: &mut dyn FnMut() -> bool) -> Option<G::Move> {
        self.choose_on(view, Budget::until(stop))
    }
}

/// Its depth is 1 once every move has been tried. A move that has not counts as level.
impl<G: Observe> Judge<G> for MonteCarlo<G> {
    fn analyze_within(&mut self, view: &G::View, budget: Budget<'_>) -> Option<Analysis<G::Move>> {
        let ((state, _), wanted) = (guess::<G>(view, &mut self.random)?, budget.max_lines());
        let (ranked, nodes) = self.rank(view, &state, budget);
        let lines = ranked.iter().take(wanted).map(Candidate::line).collect();
        Analysis::new(lines, (ranked.last()?.visits > 0).into(), nodes)
    }

    fn judge_within(
        &mut self,
        view: &G::View,
        played: G::Move,
        budget: Budget<'_>,
    ) -> Option<Verdict<G::Move>> {
        let (mut state, _) = guess::<G>(view, &mut self.random)?;
        state.check(played).ok()?;
        let (ranked, _) = self.rank(view, &state, budget);
        // The move may have been played under another spelling than the listed one.
        let identity = state.move_identity(played);
        let same = ranked.iter().find(|listed| state.move_identity(listed.mv) == identity);
        let mut seen_after = |mv| state.peek(mv, |next| next.view(G::viewer(view)));
        let same = same
            .or_else(|| ranked.iter().find(|listed| seen_after(listed.mv) == seen_after(played)))?;
        Some(Verdict::new(&Line::sampled(same.score?, played, same.visits), &ranked[0].line()))
    }
}

impl<G> fmt::Debug for MonteCarlo<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MonteCarlo").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
