//! One search: line after line, each from a new guess at the secrets.

use alloc::vec::Vec;

use game_trait::search::{Budget, Score};
use game_trait::{Observe, Player, Random, SeededRandom, Team, Turn};

use super::candidate::Candidate;
use super::tree::{NodeId, Statistics, Tree};
use crate::greedy::best_move;
use crate::value::{self, Evaluation};

/// Each line adds a node to the tree, so this bounds the memory as well as the time.
const MAX_LINES: usize = 1 << 20;
/// How far a line is played beyond the tree before it is evaluated.
const GREEDY_STEPS: usize = 16;
/// Without an evaluation, a line that goes on for longer than this counts as a draw.
const RANDOM_STEPS: usize = 2_000;
/// The evaluation that counts as half a win.
const CLEAR_LEAD: f64 = 100.0;
/// The weight of doubt against reward, in units of the rewards' spread.
const EXPLORATION: f64 = 2.0;
/// Keeps the search exploring while every line has come out the same.
const LEAST_SPREAD: f64 = 0.001;

pub(super) struct Search<'a, 'b, G: Observe> {
    evaluate: Option<&'a Evaluation<G>>,
    budget: &'a mut Budget<'b>,
    random: &'a mut SeededRandom,
    tree: Tree<G::Move>,
    /// The nodes of the current line, each with the team that chose it.
    line: Vec<(NodeId, Team)>,
    spread: Spread,
}

impl<'a, 'b, G: Observe> Search<'a, 'b, G> {
    pub(super) fn new(
        evaluate: Option<&'a Evaluation<G>>,
        budget: &'a mut Budget<'b>,
        random: &'a mut SeededRandom,
    ) -> Self {
        let (tree, line, spread) = (Tree::new(), Vec::new(), Spread::default());
        Self { evaluate, budget, random, tree, line, spread }
    }

    /// Spends the budget, and gives `moves` from the most tried to the least.
    pub(super) fn rank(
        mut self,
        view: &G::View,
        state: &G,
        moves: &[G::Move],
    ) -> Vec<Candidate<G::Move>> {
        _ = (0..MAX_LINES).try_for_each(|_| self.try_line(view));
        let mut tried = Vec::from_iter(moves.iter().map(|&mv| {
            let label = state.turn().player().map(|player| (player, state.move_identity(mv)));
            let node = label.and_then(|label| self.tree.child(NodeId::ROOT, label));
            (mv, node.map_or_else(Statistics::default, |node| *self.tree.statistics(node)))
        }));
        tried.sort_by(|(_, a), (_, b)| b.visits.cmp(&a.visits).then(b.mean().total_cmp(&a.mean())));
        Vec::from_iter(tried.into_iter().map(|(mv, statistics)| Candidate {
            mv,
            score: (statistics.visits > 0).then(|| estimate_of(statistics.mean())),
            visits: statistics.visits,
        }))
    }

    /// Plays one line and learns from it. `None` once the budget is spent.
    fn try_line(&mut self, view: &G::View) -> Option<()> {
        let mut state = G::determinize(view, self.random);
        self.line.clear();
        self.descend(&mut state)?;
        match self.evaluate {
            Some(evaluate) => self.play_greedily(&mut state, evaluate)?,
            None => self.play_at_random(&mut state)?,
        }
        self.spread.record(self.reward(&state, self.line.first()?.1));
        for &(node, team) in &self.line {
            let reward = self.reward(&state, team);
            self.tree.statistics(node).record(reward);
        }
        Some(())
    }

    /// Follows the tree until it ends, and adds a node there.
    fn descend(&mut self, state: &mut G) -> Option<()> {
        let mut parent = NodeId::ROOT;
        for _ in 0..RANDOM_STEPS {
            match state.turn() {
                Turn::Over(_) => break,
                Turn::Chance => self.resolve_chance(state)?,
                Turn::Player(player) => {
                    self.budget.spend(1)?;
                    let (mv, known) = self.select(parent, state, player)?;
                    let label = (player, state.move_identity(mv));
                    let node = known.unwrap_or_else(|| self.tree.add_child(parent, label));
                    self.line.push((node, state.team_of(player)));
                    state.play_unchecked(mv);
                    let Some(known) = known else { break };
                    parent = known;
                }
            }
        }
        Some(())
    }

    /// A move that has not been tried after `parent`, or else the most promising and its node.
    fn select(
        &mut self,
        parent: NodeId,
        state: &G,
        player: Player,
    ) -> Option<(G::Move, Option<NodeId>)> {
        let (moves, exploration) = (state.legal_moves(), EXPLORATION * self.spread.width());
        let (before, from) = moves.split_at(self.random.below(moves.len()));
        let (mut best, mut highest) = (None, f64::MIN);
        for &mv in from.iter().chain(before) {
            let node = self.tree.child(parent, (player, state.move_identity(mv)));
            let promise =
                node.map_or(f64::MAX, |node| self.tree.statistics(node).offer(exploration));
            if promise > highest {
                (best, highest) = (Some((mv, node)), promise);
            }
        }
        best
    }

    /// Stops at a chance event, which would add more noise than news.
    fn play_greedily(&mut self, state: &mut G, evaluate: &Evaluation<G>) -> Option<()> {
        for _ in 0..GREEDY_STEPS {
            let Turn::Player(player) = state.turn() else { break };
            let (moves, team) = (state.legal_moves(), state.team_of(player));
            self.budget.spend(moves.len() as u64)?;
            let mv = best_move(state, &moves, team, &**evaluate, self.random)?;
            state.play_unchecked(mv);
        }
        Some(())
    }

    fn play_at_random(&mut self, state: &mut G) -> Option<()> {
        for _ in 0..RANDOM_STEPS {
            match state.random_move(self.random) {
                Some(mv) => self.budget.spend(1).map(|()| state.play_unchecked(mv))?,
                None if state.turn() == Turn::Chance => self.resolve_chance(state)?,
                None => break,
            }
        }
        Some(())
    }

    fn resolve_chance(&mut self, state: &mut G) -> Option<()> {
        self.budget.spend(1)?;
        state.resolve(state.sample_chance(self.random)?).ok()
    }

    /// From -1 for a loss to 1 for a win.
    fn reward(&self, state: &G, team: Team) -> f64 {
        let evaluate = |state: &G, team| self.evaluate.map_or(0, |evaluate| evaluate(state, team));
        let value = value::of_state(state, team, evaluate) as f64;
        value / (value.abs() + CLEAR_LEAD)
    }
}

/// The evaluation that would earn `reward`. Lines that all end in a win come out as 9,900.
fn estimate_of(reward: f64) -> Score {
    let reward = reward.clamp(-0.99, 0.99);
    Score::Estimate((CLEAR_LEAD * reward / (1.0 - reward.abs()) + 0.5 * reward.signum()) as i32)
}

/// How much the searching team's rewards differ, so that any scale of evaluation explores alike.
#[derive(Default)]
struct Spread {
    lines: f64,
    mean: f64,
    mean_deviation: f64,
}

impl Spread {
    fn record(&mut self, reward: f64) {
        self.lines += 1.0;
        self.mean += (reward - self.mean) / self.lines;
        self.mean_deviation += ((reward - self.mean).abs() - self.mean_deviation) / self.lines;
    }

    fn width(&self) -> f64 {
        self.mean_deviation.max(LEAST_SPREAD)
    }
}
