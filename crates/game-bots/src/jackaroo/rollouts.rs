//! The search of the top level.

use alloc::vec::Vec;
use core::fmt;

use game_trait::search::{Analysis, Budget, Verdict};
use game_trait::{Observe, SeededRandom};
use jackaroo_rules::{Move, Position, View};

use super::contender::Contender;
use super::playouts::Playouts;
use crate::bot::{Bot, guess, own_random};
use crate::review::Judge;

const DEFAULT_NODES: u64 = 3_000;
/// Only this many moves are played out, unless more lines are wanted: those that evaluate best.
const MAX_CONTENDERS: usize = 10;
/// More guesses than this change nothing that matters, so a search ends on any budget.
const MAX_GUESSES: u64 = 1 << 18;

/// Plays each promising move out to the end of the round, on one guess at the cards after another,
/// and judges the results by [`evaluate`](super::evaluate).
///
/// Every move meets the same guesses, so the luck of the cards cancels out. That tells moves apart
/// on far fewer nodes than [`MonteCarlo`](crate::MonteCarlo) needs. No guess gives a player a
/// card that the view [rules out](View::ruled_out). Between moves that it cannot tell apart, it
/// takes the one that a person would.
///
/// ```
/// use game_bots::{Bot, jackaroo::Rollouts};
/// use jackaroo_rules::{Player, Position};
///
/// // The 4 goes back to three steps from safety, and the 6 will then go all the way in.
/// let position: Position = "4n 0/-/-/- 4S6S/9H9D/8S8C/8H8D - 3 0".parse()?;
/// let mv = Rollouts::new().nodes(500).choose(&position.view(Player::new(0).into()));
/// assert_eq!(mv, Some("4S 0-4".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Rollouts {
    nodes: u64,
    random: SeededRandom,
}

impl Rollouts {
    /// The bot with the default budget and seed 0.
    pub fn new() -> Self {
        Self { nodes: DEFAULT_NODES, random: own_random(0) }
    }

    /// Tries at most this many moves in its guesses for each choice. The default may change
    /// between releases.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Makes other guesses.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { random: own_random(seed), ..self }
    }

    pub(super) fn choose_on(&mut self, view: &View, budget: Budget<'_>) -> Option<Move> {
        match *view.legal_moves() {
            [only] => Some(only),
            _ => self.search(view, budget, true).map(|analysis| analysis.best_move()),
        }
    }

    /// If only the choice matters, it stops once one move is left.
    fn search(
        &mut self,
        view: &View,
        budget: Budget<'_>,
        only_chooses: bool,
    ) -> Option<Analysis<Move>> {
        let (mut position, _) = guess::<Position>(view, &mut self.random)?;
        let viewer = position.turn().player()?;
        let (wanted, mut budget) = (budget.max_lines(), budget.start(self.nodes));
        let mut contenders = Contender::all(&mut position, viewer);
        contenders.truncate(wanted.max(MAX_CONTENDERS));
        let winners = contenders.partition_point(|contender| contender.wins);
        let mut lines =
            Vec::from_iter(contenders.drain(..winners).take(wanted).map(|it| it.line(0)));
        let wanted = wanted - lines.len();
        if wanted == 0 || contenders.is_empty() {
            return Analysis::new(lines, 1, 0);
        }

        let (fewest, mut guesses) = (if only_chooses { 1 } else { wanted.max(2) }, 0);
        let mut playouts = Playouts::new(view)?;
        loop {
            Contender::sift(&mut contenders, fewest);
            let is_settled = guesses == MAX_GUESSES || only_chooses && contenders.len() == 1;
            if is_settled
                || self.compare(&mut contenders, view, &mut playouts, &mut budget).is_none()
            {
                break;
            }
            guesses += 1;
        }
        lines.extend(contenders.iter().take(wanted).map(|contender| contender.line(guesses)));
        Analysis::new(lines, (guesses > 0).into(), budget.spent())
    }

    /// Plays out every contender in one new guess. If the budget runs out first, it changes none.
    fn compare(
        &mut self,
        contenders: &mut [Contender],
        view: &View,
        playouts: &mut Playouts,
        budget: &mut Budget<'_>,
    ) -> Option<()> {
        let guess = Position::determinize(view, &mut self.random);
        let result = |contender: &Contender| playouts.result(&guess, contender.mv, budget);
        let results: Vec<_> = contenders.iter().map(result).collect::<Option<_>>()?;
        Contender::record(contenders, &results);
        Some(())
    }
}

impl Default for Rollouts {
    fn default() -> Self {
        Self::new()
    }
}

impl Bot<Position> for Rollouts {
    fn choose(&mut self, view: &View) -> Option<Move> {
        self.choose_on(view, Budget::default())
    }

    fn choose_until(&mut self, view: &View, stop: &mut dyn FnMut() -> bool) -> Option<Move> {
        self.choose_on(view, Budget::until(stop))
    }
}

/// Its depth is 1 once a guess has been played out. For a verdict it spends its budget twice: to
/// find the best move, and to compare the two on new guesses.
impl Judge<Position> for Rollouts {
    fn analyze_within(&mut self, view: &View, budget: Budget<'_>) -> Option<Analysis<Move>> {
        self.search(view, budget, false)
    }

    fn judge_within(
        &mut self,
        view: &View,
        played: Move,
        mut budget: Budget<'_>,
    ) -> Option<Verdict<Move>> {
        let (mut position, _) = guess::<Position>(view, &mut self.random)?;
        let viewer = position.turn().player()?;
        position.check(played).ok()?;
        let best = self.choose_on(view, budget.renewed())?;
        let mut pair = [played, best].map(|mv| Contender::new(&mut position, mv, viewer));
        let (mut budget, mut playouts) = (budget.start(self.nodes), Playouts::new(view)?);
        let guesses = (0..MAX_GUESSES)
            .map_while(|_| self.compare(&mut pair, view, &mut playouts, &mut budget));
        let guesses = Some(guesses.count() as u64).filter(|&count| count > 0)?;
        let [played, best] = pair.map(|contender| contender.line(guesses));
        Some(Verdict::new(&played, &best))
    }
}

impl fmt::Debug for Rollouts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rollouts").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
