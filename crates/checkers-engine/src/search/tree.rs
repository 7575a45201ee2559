//! Principal-variation search, with its reductions and pruning.

use arrayvec::ArrayVec;
use checkers_rules::{Move, MoveList};

use super::Search;
use super::node::Node;
use super::order::{Kind, Picker, booty};
use super::table::{Bound, Entry};
use super::value::{INFINITY, Value, delayed, distance, is_decisive, win_at};

/// Up to this depth, a calm position that seems far better than needed is not searched.
const MAX_FUTILE_DEPTH: i32 = 4;
/// How much better, for each ply of depth and one more.
const FUTILE_MARGIN: Value = 40;

/// Reductions are worked out in parts of a ply.
const PLY: i32 = 64;
/// Eight times the natural logarithm, rounded.
const LOGARITHMS: [i32; 32] = [
    0, 0, 6, 9, 11, 13, 14, 16, 17, 18, 18, 19, 20, 21, 21, 22, 22, 23, 23, 24, 24, 24, 25, 25, 25,
    26, 26, 26, 27, 27, 27, 27,
];

impl Search<'_, '_> {
    /// The value of `node` if it is between `alpha` and `beta`, or else a bound beyond one of them.
    pub(super) fn search(
        &mut self,
        node: &Node,
        depth: i32,
        alpha: Value,
        beta: Value,
    ) -> Option<Value> {
        // A quicker end is already known than any that can come from here.
        if alpha >= win_at(node.ply) || beta <= -win_at(node.ply) {
            return Some(if alpha > 0 { alpha } else { beta });
        }
        let (position, is_principal) = (&node.position, beta - alpha > 1);
        let is_calm =
            !position.can_capture(position.side_to_move()) && position.huffable().is_empty();
        let mut moves = MoveList::default();
        if !is_calm {
            position.legal_moves_into(&mut moves);
            if let [only] = *moves {
                let value = self.try_move(node, only, depth - 1, alpha, beta)?;
                if is_principal {
                    self.adopt(node, only);
                }
                return Some(value);
            }
        }

        let past = if node.can_meet_the_past { self.past.salt.rotate_left(1) } else { 0 };
        let key = position.key() ^ self.rules_salt ^ past;
        self.memory.table.prefetch(key);
        // This comes before the table, so that it is done while the entry is on its way from memory.
        if is_calm && !is_principal && depth <= MAX_FUTILE_DEPTH && !is_decisive(beta) {
            let estimate = self.estimate(node);
            if estimate - FUTILE_MARGIN * (depth + 1) >= beta {
                return Some((estimate + beta) / 2);
            }
        }
        let entry = self.memory.table.find(key);
        if !is_principal
            && let Some(value) = entry.and_then(|entry| recall(entry, node, depth, beta))
        {
            return Some(value);
        }

        if is_calm {
            position.legal_moves_into(&mut moves);
        }
        let first = entry.map(|entry| entry.best);
        let (value, best) = self.search_moves(node, &moves, first, depth, alpha, beta)?;
        self.memory.table.store(Entry {
            key,
            value: delayed(value, -(node.ply as i32)) as i16,
            bound: match value {
                _ if value <= alpha => Bound::AtMost,
                _ if value >= beta => Bound::AtLeast,
                _ => Bound::Exact,
            },
            depth: depth as u8,
            best: best.or(first).unwrap_or(u8::MAX),
            idle: node.idle as u8,
            age: self.memory.table.age,
        });
        Some(value)
    }

    /// The best value of `moves`, and the place of its move if that beats `alpha`.
    ///
    /// Every move after the first is expected to be worse, and is searched only enough to show that.
    #[inline(always)]
    fn search_moves(
        &mut self,
        node: &Node,
        moves: &[Move],
        first: Option<u8>,
        depth: i32,
        mut alpha: Value,
        beta: Value,
    ) -> Option<(Value, Option<u8>)> {
        let (position, is_principal) = (&node.position, beta - alpha > 1);
        let context = [self.played[node.ply], self.played[node.ply + 1]];
        let merit =
            |search: &Self, mv| search.memory.history.merit(context, Kind::of(position, mv));
        let (mut picker, mut tried) = (Picker::new(first), ArrayVec::<Move, 16>::new());
        let (mut best, mut best_place, mut count) = (-INFINITY, None, 0);
        while let Some(place) = picker.next(moves, |mv| booty(position, mv) + merit(self, mv)) {
            let mv = moves[place];
            count += 1;
            let mut value = INFINITY;
            if count > 1 {
                let is_reduced = depth > 1 && mv.captured().is_empty();
                let less = if is_reduced {
                    reduction(depth, count, merit(self, mv), is_principal)
                } else {
                    0
                };
                value = self.try_move(node, mv, depth - 1 - less, alpha, alpha + 1)?;
                if value > alpha && less > 0 {
                    value = self.try_move(node, mv, depth - 1, alpha, alpha + 1)?;
                }
            }
            if count == 1 || (value > alpha && value < beta) {
                value = self.try_move(node, mv, depth - 1, alpha, beta)?;
            }
            best = best.max(value);
            if value > alpha {
                (alpha, best_place) = (value, Some(place as u8));
                if is_principal {
                    self.adopt(node, mv);
                }
                if value >= beta {
                    self.memory.history.learn(context, position, depth, mv, &tried);
                    break;
                }
            }
            let _ = tried.try_push(mv);
        }
        Some((best, best_place))
    }
}

/// How many plies less a step is searched at first: more if it comes late, or has done badly.
#[inline]
fn reduction(depth: i32, count: i32, merit: i32, is_principal: bool) -> i32 {
    let lateness = LOGARITHMS[depth.min(31) as usize] * LOGARITHMS[count.min(31) as usize];
    let parts = 60 + lateness * 9 / 16 - merit / 200 - PLY * i32::from(is_principal);
    (parts / PLY).clamp(0, depth - 1)
}

/// The entry's value, if it settles on which side of `beta` the node is.
#[inline]
fn recall(entry: Entry, node: &Node, depth: i32, beta: Value) -> Option<Value> {
    let stored = Value::from(entry.value);
    let value = delayed(stored, node.ply as i32);
    let settles = entry.bound != if value >= beta { Bound::AtMost } else { Bound::AtLeast };
    let is_as_idle = node.idle <= entry.idle.into();
    let holds = if is_decisive(stored) {
        // A proof holds at any depth, but not with less time left before the draw.
        let is_proof = (stored > 0) == (value >= beta);
        (is_proof || i32::from(entry.depth) >= depth)
            && (is_as_idle || node.has_time_for(distance(stored)))
    } else {
        i32::from(entry.depth) >= depth
            && (node.idle == u32::from(entry.idle) || node.has_time_for(depth as u32))
    };
    (settles && holds).then_some(value)
}
