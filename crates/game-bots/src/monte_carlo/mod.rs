//! The search for games with secrets or chance.

mod candidate;
mod search;
mod tree;

use alloc::vec::Vec;
use core::fmt;

use game_support::Shared;
use game_trait::{Observe, SeededRandom, Team};

use crate::bot::{Bot, after, guess, own_random};
use crate::budget::{Budget, DEFAULT_NODES};
use crate::greedy::best_move;
use crate::review::{Judge, Verdict};
use crate::value::Evaluation;
pub use candidate::Candidate;
use search::Search;

/// Information-set Monte Carlo tree search, for games with secrets, chance or teams.
///
/// It guesses the secrets anew for each line that it tries, and every player in a line plays for
/// their own team. It needs no evaluation, but one makes it much stronger in a long game.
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
        let budget = Budget::of_nodes(self.nodes);
        let search = Search::new(self.evaluate.as_ref(), budget, &mut self.random);
        search.rank(view, &state, &state.legal_moves())
    }

    fn choose_on(&mut self, view: &G::View, budget: Budget<'_>) -> Option<G::Move> {
        let (state, team) = guess::<G>(view, &mut self.random)?;
        let moves = state.legal_moves();
        if let [only] = *moves {
            return Some(only);
        }
        let search = Search::new(self.evaluate.as_ref(), budget, &mut self.random);
        let ranked = search.rank(view, &state, &moves);
        if ranked.last()?.visits > 0 {
            return ranked.first().map(Candidate::mv);
        }
        // The budget did not reach every move, so the search has not compared them.
        let evaluate = |state: &G, team| self.evaluate.as_ref().map_or(0, |f| f(state, team));
        best_move(&state, &moves, team, evaluate, &mut self.random)
    }
}

impl<G: Observe> Default for MonteCarlo<G> {
    fn default() -> Self {
        Self::new()
    }
}

impl<G: Observe> Bot<G> for MonteCarlo<G> {
    fn choose(&mut self, view: &G::View) -> Option<G::Move> {
        self.choose_on(view, Budget::of_nodes(self.nodes))
    }

    fn choose_until(&mut self, view: &G::View, stop: &mut dyn FnMut() -> bool) -> Option<G::Move> {
        self.choose_on(view, Budget::until(stop))
    }
}

impl<G: Observe> Judge<G> for MonteCarlo<G> {
    fn judge(&mut self, view: &G::View, played: G::Move) -> Option<Verdict<G::Move>> {
        let (state, _) = guess::<G>(view, &mut self.random)?;
        state.check(played).ok()?;
        // The move may have been played under another spelling than the listed one.
        let ranked = self.analyze(view);
        let seen_after = |mv| after(&state, mv).view(G::viewer(view));
        let same = (ranked.iter())
            .find(|listed| state.move_identity(listed.mv) == state.move_identity(played))
            .or_else(|| ranked.iter().find(|listed| seen_after(listed.mv) == seen_after(played)))?;
        let best = ranked.first()?;
        Some(Verdict::new(same.score?, best.mv, best.score?))
    }
}

impl<G> fmt::Debug for MonteCarlo<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MonteCarlo").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
