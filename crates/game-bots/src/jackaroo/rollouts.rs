//! The search of the top level.

use alloc::vec::Vec;
use core::{cmp::Reverse, fmt};

use game_trait::{GameState, Observe, SeededRandom, Team, Turn};
use jackaroo_rules::{Move, Position, View};

use super::evaluation::evaluate;
use crate::bot::{Bot, after, guess, own_random};
use crate::budget::Budget;
use crate::review::{Judge, Verdict};
use crate::score::Score;
use crate::value::{self, Value};

const DEFAULT_NODES: u64 = 3_000;
/// Only this many moves are played out: those that evaluate best.
const MAX_CONTENDERS: usize = 6;
/// More guesses than this change nothing that matters, so a search ends on any budget.
const MAX_GUESSES: usize = 1 << 18;
/// A move's own evaluation counts as this many guesses, which steadies a small budget.
const FIRST_IMPRESSION: Value = 6;
/// What a won game counts for among evaluations.
const WON_GAME: Value = 1_200;

/// A move, and the sum of what it led to in each guess.
type Contender = (Move, Value);

/// Plays each promising move out to the end of the round, on one guess at the cards after another,
/// and judges the results by [`evaluate`].
///
/// Every move meets the same guesses, so the luck of the cards cancels out. That tells moves apart
/// on far fewer nodes than [`MonteCarlo`](crate::MonteCarlo) needs.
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

    fn choose_on(&mut self, view: &View, mut budget: Budget<'_>) -> Option<Move> {
        let (position, team) = guess::<Position>(view, &mut self.random)?;
        let first_impression = |&mv| (mv, value::of_state(&after(&position, mv), team, evaluate));
        let mut contenders = Vec::from_iter(position.legal_moves().iter().map(first_impression));
        keep_best(&mut contenders, MAX_CONTENDERS);
        if contenders.len() == 1 || contenders.first()?.1 == value::WIN {
            return Some(contenders[0].0);
        }
        for (_, total) in &mut contenders {
            *total = FIRST_IMPRESSION * (*total).clamp(-WON_GAME, WON_GAME);
        }

        // A known budget is split into equal stages, and each drops the worse half of the moves.
        let stages = contenders.len().next_power_of_two().ilog2();
        let stage_nodes = budget.limit().map_or(u64::MAX, |nodes| nodes / u64::from(stages));
        let mut stage_end = stage_nodes;
        for _ in 0..MAX_GUESSES {
            let guess = Position::determinize(view, &mut self.random);
            if compare(&mut contenders, &guess, team, &mut budget).is_none() {
                break;
            }
            if budget.spent() >= stage_end && contenders.len() > 2 {
                let half = contenders.len().div_ceil(2);
                keep_best(&mut contenders, half);
                stage_end += stage_nodes;
            }
        }
        keep_best(&mut contenders, 1);
        Some(contenders[0].0)
    }
}

/// Plays out every contender in `guess`. If the budget runs out first, it changes no total.
fn compare(
    contenders: &mut [Contender],
    guess: &Position,
    team: Team,
    budget: &mut Budget<'_>,
) -> Option<()> {
    let mut results = [0; MAX_CONTENDERS];
    for (result, &(mv, _)) in results.iter_mut().zip(&*contenders) {
        budget.spend(1)?;
        *result = value::of_state(&play_out(after(guess, mv), budget)?, team, evaluate);
    }
    for ((_, total), result) in contenders.iter_mut().zip(results) {
        *total += result.clamp(-WON_GAME, WON_GAME);
    }
    Some(())
}

/// The end of the round if everyone plays greedily. Ties are not broken at random, as that would
/// bring back some luck.
fn play_out(mut position: Position, budget: &mut Budget<'_>) -> Option<Position> {
    while let Turn::Player(player) = position.turn() {
        let (moves, team) = (position.legal_moves(), position.team_of(player));
        budget.spend(moves.len() as u64)?;
        let worth = |&mv: &Move| value::of_state(&after(&position, mv), team, evaluate);
        let best = match *moves {
            [only] => only,
            _ => moves.iter().copied().max_by_key(worth)?,
        };
        position.play_unchecked(best);
    }
    Some(position)
}

fn keep_best(contenders: &mut Vec<Contender>, count: usize) {
    contenders.sort_by_key(|&(_, total)| Reverse(total));
    contenders.truncate(count);
}

impl Default for Rollouts {
    fn default() -> Self {
        Self::new()
    }
}

impl Bot<Position> for Rollouts {
    fn choose(&mut self, view: &View) -> Option<Move> {
        self.choose_on(view, Budget::of_nodes(self.nodes))
    }

    fn choose_until(&mut self, view: &View, stop: &mut dyn FnMut() -> bool) -> Option<Move> {
        self.choose_on(view, Budget::until(stop))
    }
}

/// It spends its budget twice: to find the best move, and to compare the two on new guesses.
impl Judge<Position> for Rollouts {
    fn judge(&mut self, view: &View, played: Move) -> Option<Verdict<Move>> {
        let (position, team) = guess::<Position>(view, &mut self.random)?;
        position.check(played).ok()?;
        let best = self.choose(view)?;
        let (mut pair, mut budget) = ([(played, 0), (best, 0)], Budget::of_nodes(self.nodes));
        let guesses = (0..MAX_GUESSES).map_while(|_| {
            compare(&mut pair, &Position::determinize(view, &mut self.random), team, &mut budget)
        });
        let count = guesses.count() as Value;
        let [score, best_score] = pair.map(|(_, total)| total.checked_div(count).map(Score::of));
        Some(Verdict::new(score?, best, best_score?))
    }
}

impl fmt::Debug for Rollouts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rollouts").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
