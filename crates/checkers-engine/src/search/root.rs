//! Searching the root's moves deeper and deeper.

use alloc::vec::Vec;
use core::cmp::Reverse;

use game_support::mix;
use game_trait::search::Analysis;

use super::Search;
use super::order::booty;
use super::value::{INFINITY, POINT, Value, distance, is_decisive, is_loss, is_win};
use crate::games::{Progress, Searchable};

/// How far from the last depth's value the next is first looked for.
const WINDOW: Value = 24;
const MAX_DEPTH: u32 = 100;

/// How a search chooses among moves that are nearly equal: it favours each by a random amount.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Variety {
    /// The most that a move is favoured by, in points of an estimate.
    pub(crate) margin: u8,
    pub(crate) seed: u64,
}

#[derive(Clone)]
pub(super) struct Candidate<P: Searchable> {
    pub(super) mv: P::Move,
    pub(super) step: P::Step,
    /// The best play after it.
    pub(super) rest: Vec<P::Step>,
    /// It includes the favour.
    pub(super) value: Value,
    pub(super) favour: Value,
    /// Whether the value needed no search.
    is_known: bool,
}

/// An estimate moves by `favour`, and a proof stays what it is.
pub(super) const fn favoured(value: Value, favour: Value) -> Value {
    if is_decisive(value) { value } else { value + favour }
}

impl<P: Searchable> Search<'_, '_, P> {
    pub(crate) fn deepen(
        mut self,
        moves: &[P::Move],
        mut progress: Progress<'_, P::Move>,
    ) -> Option<Analysis<P::Move>> {
        let mut candidates = self.candidates(moves);
        let wanted = self.budget.max_lines().min(candidates.len());
        let mut found = candidates[..wanted].to_vec();
        let mut finished = 0;
        for depth in 1..=self.budget.max_depth().min(MAX_DEPTH) {
            let is_whole =
                (0..wanted).all(|rank| self.find_best(&mut candidates[rank..], depth).is_some());
            if is_whole {
                candidates[..wanted].sort_by_key(|candidate| Reverse(candidate.value));
                finished = depth;
            }
            // Part of a depth can find a better move, but cannot show that every move loses.
            let is_usable = is_whole || (wanted == 1 && !is_loss(candidates[0].value));
            // Pruning can hide a win that an earlier depth has proved.
            let forgets = is_win(found[0].value) && candidates[0].value < found[0].value;
            if is_usable && !forgets {
                found.clone_from_slice(&candidates[..wanted]);
            }
            if !is_whole {
                break;
            }
            if let Some(progress) = &mut progress {
                progress(&self.analysis(&found, &candidates, finished)?);
            }
            let is_proved =
                |line: &Candidate<P>| is_decisive(line.value) && distance(line.value) < depth;
            if candidates.iter().all(|line| line.is_known) || found.iter().all(is_proved) {
                break;
            }
        }
        self.analysis(&found, &candidates, finished)
    }

    /// The moves, best first at a glance.
    fn candidates(&mut self, moves: &[P::Move]) -> Vec<Candidate<P>> {
        let (root, Variety { margin, seed }) = (self.root, self.variety);
        let side = root.position().side_to_move();
        let glance = |&mv: &P::Move| {
            let step = root.position().step_of(mv);
            let child = root.after(step);
            let sign = if child.position().side_to_move() == side { 1 } else { -1 };
            let known = self.known_value(&child).map(|value| sign * value);
            let value = known.unwrap_or_else(|| sign * self.estimate(&child));
            let choices = u64::from(margin) * POINT as u64 + 1;
            let favour = (mix(seed ^ child.position().key()) % choices) as Value;
            // Among moves that the tables call equal, it still prefers to keep its pieces.
            let is_safe = !child.position().can_capture(!side);
            let looks = sign * self.evaluate(child.position()) + favour;
            let order = Reverse((known.unwrap_or(0), booty(root.position(), step), is_safe, looks));
            // A known draw gets no favour, which would undo that order.
            let (favour, is_known) = (known.map_or(favour, |_| 0), known.is_some());
            let value = favoured(value, favour);
            (order, Candidate { mv, step, rest: Vec::new(), value, favour, is_known })
        };
        let mut ranked: Vec<_> = moves.iter().map(glance).collect();
        ranked.sort_by_key(|&(order, _)| order);
        ranked.into_iter().map(|(_, candidate)| candidate).collect()
    }

    /// Brings the best of `candidates` to the front, widening the window until its value is inside.
    fn find_best(&mut self, candidates: &mut [Candidate<P>], depth: u32) -> Option<()> {
        let around = |value: Value, margin: Value| {
            let is_open = depth < 3 || is_decisive(value) || margin.abs() > 32 * WINDOW;
            if is_open { margin.signum() * INFINITY } else { value + margin }
        };
        let (last, mut margin) = (candidates[0].value, WINDOW);
        let (mut alpha, mut beta) = (around(last, -margin), around(last, margin));
        loop {
            let value = self.search_root(candidates, depth as i32, alpha, beta)?;
            margin *= 2;
            match value {
                _ if value <= alpha => alpha = around(value, -margin),
                _ if value >= beta => beta = around(value, margin),
                _ => return Some(()),
            }
        }
    }

    fn search_root(
        &mut self,
        candidates: &mut [Candidate<P>],
        depth: i32,
        mut alpha: Value,
        beta: Value,
    ) -> Option<Value> {
        let (root, mut best) = (self.root, -INFINITY);
        for place in 0..candidates.len() {
            let Candidate { step, favour, .. } = candidates[place];
            let mut try_move = |depth, alpha, beta| {
                let [alpha, beta] = [alpha, beta].map(|bound| favoured(bound, -favour));
                self.try_move(&root, step, depth, alpha, beta).map(|value| favoured(value, favour))
            };
            let mut value = INFINITY;
            // As in the tree: a late move first gets less depth, and any but the first a null window.
            if place > 1 && depth > 3 {
                value = try_move(depth - 2, alpha, alpha + 1)?;
            }
            if place > 0 && value > alpha {
                value = try_move(depth - 1, alpha, alpha + 1)?;
            }
            if value > alpha {
                value = try_move(depth - 1, alpha, beta)?;
            }
            best = best.max(value);
            if value > alpha {
                candidates[place].value = value;
                candidates[place].rest.clone_from(&self.worker.lines[1]);
                candidates[..=place].rotate_right(1);
                alpha = value;
                if value >= beta {
                    break;
                }
            }
        }
        Some(best)
    }
}
