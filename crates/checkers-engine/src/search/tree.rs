//! Principal-variation search, with its reductions and pruning.

use arrayvec::ArrayVec;
use draughts_core::Draws;
use game_support::mix;

use super::order::{Kind, Picker, booty};
use super::table::{Bound, Entry};
use super::value::{INFINITY, Value, delayed, distance, is_decisive, win_at};
use super::{Node, Search};
use crate::games::Searchable;

/// Up to this depth, a calm position that seems far better than needed is not searched.
const MAX_FUTILE_DEPTH: i32 = 4;
/// How much better, for each ply of depth and one more.
const FUTILE_MARGIN: Value = 40;
/// How much more, if the other side threatens a capture.
const THREAT_MARGIN: Value = 100;
/// From this depth, a position that no earlier search thought worth storing gets a ply less.
const MIN_UNSEEN_DEPTH: i32 = 4;

/// Reductions are worked out in parts of a ply.
const PLY: i32 = 64;
/// Eight times the natural logarithm, rounded.
const LOGARITHMS: [i32; 32] = [
    0, 0, 6, 9, 11, 13, 14, 16, 17, 18, 18, 19, 20, 21, 21, 22, 22, 23, 23, 24, 24, 24, 25, 25, 25,
    26, 26, 26, 27, 27, 27, 27,
];

impl<P: Searchable> Search<'_, '_, P> {
    /// The value of `node` if it is between `alpha` and `beta`, or else a bound beyond one of them.
    pub(super) fn search(
        &mut self,
        node: &Node<P>,
        depth: i32,
        alpha: Value,
        beta: Value,
    ) -> Option<Value> {
        // A quicker end is already known than any that can come from here.
        if alpha >= win_at(node.ply) || beta <= -win_at(node.ply) {
            return Some(if alpha > 0 { alpha } else { beta });
        }
        let is_principal = beta - alpha > 1;
        let is_calm = !node.can_capture && !node.position().must_huff();
        let mut steps = P::Steps::default();
        if !is_calm {
            self.list(node, &mut steps)?;
            if let [only] = *steps {
                // A forced capture costs no depth, so that a combination counts only its sacrifices.
                let value = self.try_move(node, only, depth, alpha, beta)?;
                if is_principal {
                    self.adopt(node, only);
                }
                return Some(value);
            }
        }

        let key = self.key(node);
        self.table.prefetch(key);
        // This comes before the table, so that it is done while the entry is on its way from memory.
        if is_calm && !is_principal && depth <= MAX_FUTILE_DEPTH && !is_decisive(beta) {
            let estimate = self.estimate(node);
            let spare = estimate - FUTILE_MARGIN * (depth + 1) - beta;
            let is_threatened = || node.position().can_capture(!node.position().side_to_move());
            if spare >= THREAT_MARGIN || spare >= 0 && !is_threatened() {
                return Some((estimate + beta) / 2);
            }
        }
        let entry = self.table.find(key);
        if !is_principal
            && let Some(value) = entry.and_then(|entry| self.recall(entry, node, depth, beta))
        {
            return Some(value);
        }

        if is_calm {
            self.list(node, &mut steps)?;
        }
        let depth = depth - i32::from(depth >= MIN_UNSEEN_DEPTH && entry.is_none());
        let first = entry.map(|entry| entry.best);
        let (value, best) = self.search_moves(node, &steps, first, depth, alpha, beta)?;
        let entry = Entry {
            value: delayed(value, -(node.ply as i32)) as i16,
            bound: match value {
                _ if value <= alpha => Bound::AtMost,
                _ if value >= beta => Bound::AtLeast,
                _ => Bound::Exact,
            },
            depth: depth as u8,
            best: best.or(first).unwrap_or(u8::MAX),
            idle: node.moment.idle as u8,
            age: self.table.age,
        };
        self.table.store(key, entry);
        Some(value)
    }

    /// Tells apart all that the value of `node` depends on, but for its idle plies.
    #[inline]
    fn key(&self, node: &Node<P>) -> u64 {
        let past = if node.can_meet_the_past { self.past.salt.rotate_left(1) } else { 0 };
        let clocks = node.moment.clocks.key();
        node.position().key() ^ past ^ if clocks == 0 { 0 } else { mix(clocks) }
    }

    /// The best value of `steps`, and the place of its move if that beats `alpha`.
    ///
    /// Every move after the first is expected to be worse, and is searched only enough to show that.
    #[inline(always)]
    fn search_moves(
        &mut self,
        node: &Node<P>,
        steps: &[P::Step],
        first: Option<u8>,
        depth: i32,
        mut alpha: Value,
        beta: Value,
    ) -> Option<(Value, Option<u8>)> {
        let (position, is_principal) = (node.position(), beta - alpha > 1);
        let context = [self.played[node.ply], self.played[node.ply + 1]];
        let merit = |search: &Self, step| search.worker.history.merit(context, position.kind(step));
        let (mut picker, mut tried) = (Picker::new(first), ArrayVec::<Kind, 16>::new());
        let (mut best, mut best_place, mut count) = (-INFINITY, None, 0);
        while let Some(place) = picker.next(steps, |step| booty(position, step) + merit(self, step))
        {
            let step = steps[place];
            count += 1;
            let mut value = INFINITY;
            if count > 1 {
                let is_reduced = depth > 1 && position.victims_of(step).is_none();
                let less = if is_reduced {
                    reduction(depth, count, merit(self, step), is_principal)
                } else {
                    0
                };
                value = self.try_move(node, step, depth - 1 - less, alpha, alpha + 1)?;
                if value > alpha && less > 0 {
                    value = self.try_move(node, step, depth - 1, alpha, alpha + 1)?;
                }
            }
            if count == 1 || (value > alpha && value < beta) {
                value = self.try_move(node, step, depth - 1, alpha, beta)?;
            }
            best = best.max(value);
            let kind = self.played[node.ply + 2];
            if value > alpha {
                (alpha, best_place) = (value, u8::try_from(place).ok());
                if is_principal {
                    self.adopt(node, step);
                }
                if value >= beta {
                    self.worker.history.learn(context, depth, kind, &tried);
                    break;
                }
            }
            let _ = tried.try_push(kind);
        }
        Some((best, best_place))
    }

    /// The entry's value, if it settles on which side of `beta` the node is.
    #[inline]
    fn recall(&self, entry: Entry, node: &Node<P>, depth: i32, beta: Value) -> Option<Value> {
        let (stored, idle) = (Value::from(entry.value), node.moment.idle);
        let value = delayed(stored, node.ply as i32);
        let settles = entry.bound != if value >= beta { Bound::AtMost } else { Bound::AtLeast };
        let holds = if is_decisive(stored) {
            // A proof holds at any depth, but not with less time left before the draw.
            let is_proof = (stored > 0) == (value >= beta);
            (is_proof || i32::from(entry.depth) >= depth)
                && (idle <= entry.idle.into() || self.has_time_for(node, distance(stored)))
        } else {
            i32::from(entry.depth) >= depth
                && (idle == u32::from(entry.idle) || self.has_time_for(node, depth as u32))
        };
        (settles && holds).then_some(value)
    }
}

/// How many plies less a step is searched at first: more if it comes late, or has done badly.
#[inline]
fn reduction(depth: i32, count: i32, merit: i32, is_principal: bool) -> i32 {
    let lateness = LOGARITHMS[depth.min(31) as usize] * LOGARITHMS[count.min(31) as usize];
    let parts = 75 + lateness * 9 / 16 - merit / 200 - PLY * i32::from(is_principal);
    (parts / PLY).clamp(0, depth - 1)
}
