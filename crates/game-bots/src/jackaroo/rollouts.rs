//! The search of the top level.

use alloc::vec::Vec;
use core::{cmp::Reverse, fmt};

use game_trait::search::{Analysis, Budget, Line, Score, Verdict};
use game_trait::{GameState, Observe, SeededRandom, Team, Turn};
use jackaroo_rules::{Move, Position, View};

use super::evaluation::evaluate;
use crate::bot::{Bot, guess, own_random};
use crate::review::Judge;
use crate::value::{self, Value};

const DEFAULT_NODES: u64 = 3_000;
/// Only this many moves are played out, unless more lines are wanted: those that evaluate best.
const MAX_CONTENDERS: usize = 6;
/// More guesses than this change nothing that matters, so a search ends on any budget.
const MAX_GUESSES: u64 = 1 << 18;
/// A move's own evaluation counts as this many guesses, which steadies a small budget.
const FIRST_IMPRESSION: Value = 6;
/// What a won game counts for among evaluations.
const WON_GAME: Value = 1_200;
/// The evaluation that multiplies the odds of winning by e. As a score that is 100, a clear lead.
const CLEAR_LEAD: Value = 250;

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

    pub(super) fn choose_on(&mut self, view: &View, budget: Budget<'_>) -> Option<Move> {
        match *view.legal_moves() {
            [only] => Some(only),
            _ => self.analyze_within(view, budget).map(|analysis| analysis.best_move()),
        }
    }
}

/// Plays out every contender in `guess`. If the budget runs out first, it changes no total.
fn compare(
    contenders: &mut [Contender],
    guess: &Position,
    team: Team,
    budget: &mut Budget<'_>,
) -> Option<()> {
    let result = |&(mv, _): &Contender| {
        budget.spend(1)?;
        let mut position = *guess;
        position.play_unchecked(mv);
        Some(value::of_state(&play_out(position, budget)?, team, evaluate))
    };
    let results: Vec<_> = contenders.iter().map(result).collect::<Option<_>>()?;
    for ((_, total), result) in contenders.iter_mut().zip(results) {
        *total += result.clamp(-WON_GAME, WON_GAME);
    }
    Some(())
}

/// The line of a move whose total is the sum of `results` evaluations, `guesses` of them played out.
fn line((mv, total): Contender, results: Value, guesses: u64) -> Line<Move> {
    Line::sampled(value::score(100 * total / (CLEAR_LEAD * results)), mv, guesses)
}

/// The end of the round if everyone plays greedily. Ties are not broken at random, as that would
/// bring back some luck.
fn play_out(mut position: Position, budget: &mut Budget<'_>) -> Option<Position> {
    while let Turn::Player(player) = position.turn() {
        let (moves, team) = (position.legal_moves(), position.team_of(player));
        budget.spend(moves.len() as u64)?;
        let worth = |&mv: &Move| value::after(&mut position, mv, team, evaluate);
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
        let (mut position, team) = guess::<Position>(view, &mut self.random)?;
        let (wanted, mut budget) = (budget.max_lines(), budget.start(self.nodes));
        let moves = position.legal_moves();
        let first_impression = |&mv| (mv, value::after(&mut position, mv, team, evaluate));
        let mut contenders = Vec::from_iter(moves.iter().map(first_impression));
        keep_best(&mut contenders, wanted.max(MAX_CONTENDERS));
        let winners = contenders.partition_point(|&(_, worth)| worth == value::WIN);
        let wins = contenders.drain(..winners).map(|(mv, _)| Line::new(Score::Win(1), mv, []));
        let mut lines = Vec::from_iter(wins.take(wanted));
        let wanted = wanted - lines.len();
        if wanted == 0 || contenders.is_empty() {
            return Analysis::new(lines, 1, 0);
        }
        for (_, total) in &mut contenders {
            *total = FIRST_IMPRESSION * (*total).clamp(-WON_GAME, WON_GAME);
        }

        // A known budget is split into equal stages, and each drops the worse half of the moves.
        let stages = contenders.len().next_power_of_two().ilog2().max(1);
        let stage_nodes = budget.max_nodes().map_or(u64::MAX, |nodes| nodes / u64::from(stages));
        let (mut stage_end, mut guesses) = (stage_nodes, 0);
        while guesses < MAX_GUESSES {
            let guess = Position::determinize(view, &mut self.random);
            if compare(&mut contenders, &guess, team, &mut budget).is_none() {
                break;
            }
            guesses += 1;
            if budget.spent() >= stage_end && contenders.len() > 2 {
                let half = contenders.len().div_ceil(2);
                keep_best(&mut contenders, half.max(wanted));
                stage_end = stage_end.saturating_add(stage_nodes);
            }
        }
        keep_best(&mut contenders, wanted);
        let results = FIRST_IMPRESSION + guesses as Value;
        lines.extend(contenders.into_iter().map(|contender| line(contender, results, guesses)));
        Analysis::new(lines, (guesses > 0).into(), budget.spent())
    }

    fn judge_within(
        &mut self,
        view: &View,
        played: Move,
        mut budget: Budget<'_>,
    ) -> Option<Verdict<Move>> {
        let (mut position, team) = guess::<Position>(view, &mut self.random)?;
        position.check(played).ok()?;
        let best = self.choose_on(view, budget.renewed())?;
        let (mut pair, mut budget) = ([(played, 0), (best, 0)], budget.start(self.nodes));
        let guesses = (0..MAX_GUESSES).map_while(|_| {
            compare(&mut pair, &Position::determinize(view, &mut self.random), team, &mut budget)
        });
        let guesses = Some(guesses.count()).filter(|&count| count > 0)?;
        let [played, best] =
            pair.map(|(mv, total)| match value::after(&mut position, mv, team, evaluate) {
                value::WIN => Line::new(Score::Win(1), mv, []),
                _ => line((mv, total), guesses as Value, guesses as u64),
            });
        Some(Verdict::new(&played, &best))
    }
}

impl fmt::Debug for Rollouts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rollouts").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
