//! Principal-variation search, with its reductions and pruning.

use arrayvec::ArrayVec;
use checkers_rules::{Move, MoveList};

use super::Search;
use super::node::Node;
use super::order::{Context, Kind, Picker, booty};
use super::table::{Bound, Entry};
use super::value::{INFINITY, Value, delayed, distance, is_decisive, is_loss, win_at};

const FUTILE_DEPTH: i32 = 4;
const FUTILE_BASE: Value = 40;
const FUTILE_MARGIN: Value = 40;
const PROBE_DEPTH: i32 = 5;
const PROBE_BASE: Value = 60;
const PROBE_MARGIN: Value = 12;
const REDUCE_BASE: i32 = 24;
const REDUCE_SCALE: i32 = 24;
const REDUCE_MERIT: i32 = 200;
const LATE_DEPTH: i32 = 0;
const LATE_BASE: i32 = 3;
const HOPELESS_DEPTH: i32 = 0;
const HOPELESS_MARGIN: Value = 200;
const UNKNOWN_DEPTH: i32 = 99;
const CAPTURE_FREE: i32 = 0;
const SINGLE_FREE: i32 = 1;
const SINGULAR_DEPTH: i32 = 99;
const SINGULAR_MARGIN: i32 = 60;
const REDUCE_PV: i32 = 64;

/// Eight times the natural logarithm, rounded.
const LOGARITHMS: [i32; 32] = [
    0, 0, 6, 9, 11, 13, 14, 16, 17, 18, 18, 19, 20, 21, 21, 22, 22, 23, 23, 24, 24, 24, 25, 25, 25,
    26, 26, 26, 27, 27, 27, 27,
];

impl Search<'_, '_> {
    pub(super) fn search(
        &mut self,
        node: &Node,
        mut depth: i32,
        mut alpha: Value,
        beta: Value,
    ) -> Option<Value> {
        let position = &node.position;
        let is_principal = beta - alpha > 1;
        // A quicker end is already known than any that can come from here.
        if alpha >= win_at(node.ply) || beta <= -win_at(node.ply) {
            return Some(if alpha > 0 { alpha } else { beta });
        }
        let mut moves = MoveList::default();
        let can_take =
            position.can_capture(position.side_to_move()) || !position.huffable().is_empty();
        if can_take {
            position.legal_moves_into(&mut moves);
            // A move without a choice costs no depth.
            if let [only] = *moves {
                let value = self.try_move(node, only, depth - 1 + SINGLE_FREE, alpha, beta)?;
                if is_principal {
                    self.adopt(node, only);
                }
                return Some(value);
            }
        }

        let key = self.key(node);
        self.memory.table.prefetch(key);
        let may_prune = !is_principal && !is_decisive(beta);
        // This comes before the table, so that it is done while the entry is on its way from memory.
        if may_prune && !can_take && depth <= FUTILE_DEPTH.max(HOPELESS_DEPTH) && depth > 0 {
            let estimate = self.estimate(node);
            if depth <= FUTILE_DEPTH && estimate - FUTILE_BASE - FUTILE_MARGIN * depth >= beta {
                return Some((estimate + beta) / 2);
            }
            if depth <= HOPELESS_DEPTH && estimate + HOPELESS_MARGIN * depth <= alpha {
                return Some(estimate);
            }
        }
        let mut entry = self.memory.table.find(key);
        if !is_principal
            && let Some(value) = entry.and_then(|entry| recall(entry, node, depth, beta))
        {
            return Some(value);
        }
        if may_prune {
            if depth >= PROBE_DEPTH {
                let margin = PROBE_BASE + PROBE_MARGIN * depth;
                let raised = beta + margin;
                let is_hopeful = entry.is_none_or(|entry| Value::from(entry.value) >= raised);
                if is_hopeful && self.search(node, depth * 2 / 5, raised - 1, raised)? >= raised {
                    return Some(beta);
                }
                entry = self.memory.table.find(key);
            }
        }
        if depth >= UNKNOWN_DEPTH && entry.is_none() {
            depth -= 1;
        }
        if !can_take {
            position.legal_moves_into(&mut moves);
        }
        let mut extension = 0;
        if depth >= SINGULAR_DEPTH
            && let Some(entry) = entry
            && entry.bound != Bound::AtMost
            && i32::from(entry.depth) + 3 >= depth
            && !is_decisive(entry.value.into())
            && node.ply < 40
        {
            let bar = Value::from(entry.value) - SINGULAR_MARGIN;
            extension = 1;
            for (place, &mv) in moves.iter().enumerate() {
                if place != usize::from(entry.best)
                    && self.try_move(node, mv, depth / 2 - 1, bar - 1, bar)? >= bar
                {
                    extension = 0;
                    break;
                }
            }
        }

        let context = [self.played[node.ply], self.played[node.ply + 1]];
        let mut picker = Picker::new(entry.map(|entry| entry.best));
        let mut tried = ArrayVec::<Move, 16>::new();
        let (mut best, mut best_place, mut bound) = (-INFINITY, picker_first(entry), Bound::AtMost);
        let next_depth = depth - 1 + if can_take { CAPTURE_FREE } else { 0 };
        let mut count = 0;
        while let Some(place) = picker.next(&moves, |mv| {
            booty(position, mv) + self.memory.history.merit(context, Kind::of(position, mv))
        }) {
            let mv = moves[place];
            count += 1;
            let mut value = INFINITY;
            if count > 1 {
                let mut reduction = 0;
                if mv.captured().is_empty() {
                    if !is_principal
                        && depth <= LATE_DEPTH
                        && depth > 0
                        && count > LATE_BASE + depth * depth
                        && !is_loss(best)
                    {
                        break;
                    }
                    if depth > 1 {
                        let merit = self.memory.history.merit(context, Kind::of(position, mv));
                        let lateness =
                            LOGARITHMS[depth.min(31) as usize] * LOGARITHMS[count.min(31) as usize];
                        let fine = REDUCE_BASE + lateness * REDUCE_SCALE / 64
                            - merit / REDUCE_MERIT
                            - REDUCE_PV * i32::from(is_principal);
                        reduction = (fine / 64).clamp(0, next_depth);
                    }
                }
                value = self.try_move(node, mv, next_depth - reduction, alpha, alpha + 1)?;
                if value > alpha && reduction > 0 {
                    value = self.try_move(node, mv, next_depth, alpha, alpha + 1)?;
                }
            }
            if count == 1 || (value > alpha && value < beta) {
                value = self.try_move(
                    node,
                    mv,
                    next_depth + if count == 1 { extension } else { 0 },
                    alpha,
                    beta,
                )?;
            }
            best = best.max(value);
            if value > alpha {
                best_place = place as u8;
                if is_principal {
                    self.adopt(node, mv);
                }
                if value >= beta {
                    bound = Bound::AtLeast;
                    self.learn(node, context, depth, mv, &tried);
                    break;
                }
                (alpha, bound) = (value, Bound::Exact);
            }
            let _ = tried.try_push(mv);
        }
        self.memory.table.store(Entry {
            key,
            value: delayed(best, -(node.ply as i32)) as i16,
            bound,
            depth: depth as u8,
            best: best_place,
            idle: node.idle as u8,
            age: self.memory.table.age,
        });
        Some(best)
    }

    #[inline]
    fn key(&self, node: &Node) -> u64 {
        let past = if node.can_meet_the_past { self.past.salt.rotate_left(1) } else { 0 };
        node.position.key() ^ self.rules_salt ^ past
    }

    /// Notes that `refutation` was good enough, and that the moves tried before it were not.
    #[inline]
    fn learn(
        &mut self,
        node: &Node,
        context: Context,
        depth: i32,
        refutation: Move,
        tried: &[Move],
    ) {
        let bonus = (120 * depth).min(1200);
        let history = &mut self.memory.history;
        history.reward(context, Kind::of(&node.position, refutation), bonus);
        for &mv in tried {
            history.reward(context, Kind::of(&node.position, mv), -bonus);
        }
    }
}

fn picker_first(entry: Option<Entry>) -> u8 {
    entry.map_or(u8::MAX, |entry| entry.best)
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
            && (node.idle == entry.idle.into() || node.has_time_for(depth as u32))
    };
    (settles && holds).then_some(value)
}
