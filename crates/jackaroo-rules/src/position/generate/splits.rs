//! The splits of a 7.

use arrayvec::ArrayVec;
use game_support::table;
use game_trait::Player;

use super::lane::{Counts, Lane, Route};
use crate::board::{Board, Cell, FULL_ZONE, Marble, Track, each_cell};
use crate::cards::Card;
use crate::moves::{Action, Move, MoveList, SPLIT_STEPS};
use crate::rules::Rules;

/// The counts that one part may take.
const PARTS: Counts = (1 << SPLIT_STEPS) - 2;

/// A marble that may take a part.
#[derive(Clone, Copy)]
struct Runner {
    cell: Cell,
    steps_to_goal: u8,
    route: Route,
}

#[inline(always)]
pub(super) fn list_splits(lane: &Lane<'_>, card: Card, moves: &mut MoveList) {
    let movable = lane.board.unsettled(lane.color);
    let is_alone = movable & movable.wrapping_sub(1) == 0;
    if is_alone {
        let waits_for_s1 = lane.board.zone(lane.color) == FULL_ZONE - 1;
        if waits_for_s1 && let Some(last) = each_cell(movable).next() {
            list_handovers(lane, last, card, moves);
        }
        return;
    }
    let mut earlier = ArrayVec::<Runner, 3>::new();
    for cell in each_cell(movable) {
        let one = Runner { cell, steps_to_goal: lane.steps_to_goal(cell), route: lane.route(cell) };
        for &other in &earlier {
            let (front, rear) =
                if one.steps_to_goal < other.steps_to_goal { (one, other) } else { (other, one) };
            if lane.rules.traffic().is_single_file() || are_far_apart(lane.rules.track, front, rear)
            {
                list_by_masks(front, rear, card, moves);
            } else {
                list_by_playing(lane.board, lane.rules, lane.color, [front, rear], card, moves);
            }
        }
        let _ = earlier.try_push(one);
    }
}

/// Whether neither marble can come to the other with a part, even by starting another lap.
#[inline]
fn are_far_apart(track: Track, front: Runner, rear: Runner) -> bool {
    rear.steps_to_goal - front.steps_to_goal >= SPLIT_STEPS
        && (front.cell.is_safe() || track.distance(front.cell, rear.cell) >= SPLIT_STEPS)
}

/// For two marbles of which the rear one cannot overtake. It then cannot clear the front one's
/// way, so the order with the front marble first finds every split.
#[inline]
fn list_by_masks(front: Runner, rear: Runner, card: Card, moves: &mut MoveList) {
    /// Reversing a byte turns each count `n` into `7 - n`.
    static REST_OF_SEVEN: [u8; 256] = table!(0, |counts| (counts as u8).reverse_bits());
    let gap = (rear.steps_to_goal - front.steps_to_goal).min(SPLIT_STEPS);
    let rear_takes_rest =
        Counts::from(REST_OF_SEVEN[rear.route.vacated(gap).reach() as usize % 256]);
    // After the front one has gone `steps`, the rear one stays behind if `7 - steps < gap + steps`.
    let rear_stays_behind = Counts::MAX << ((SPLIT_STEPS - gap) / 2 + 1);
    let mut counts = front.route.reach() & rear_takes_rest & rear_stays_behind & PARTS;
    while counts != 0 {
        let steps = counts.trailing_zeros() as u8;
        moves.push(Move::pack(card, Action::Split { first: front.cell, steps, second: rear.cell }));
        counts &= counts - 1;
    }
}

/// For two marbles that may pass, kill or shut out each other. Both orders are played, and the one
/// with the rear marble first is listed only if it leaves another board.
fn list_by_playing(
    board: &Board,
    rules: Rules,
    owner: Player,
    [front, rear]: [Runner; 2],
    card: Card,
    moves: &mut MoveList,
) {
    let traffic = rules.traffic();
    let play = |first: Runner, steps: u8, second: Runner| {
        if !first.route.can_go(steps) {
            return None;
        }
        let (mut board, rest) = (*board, SPLIT_STEPS - steps);
        let landed = board.advance(rules, traffic, Marble { owner, cell: first.cell }, steps);
        let lane = Lane::new(&board, rules, traffic, owner, board.protected(rules));
        if landed == second.cell || !lane.route(second.cell).can_go(rest) {
            return None;
        }
        board.advance(rules, traffic, Marble { owner, cell: second.cell }, rest);
        Some(board)
    };
    for steps in 1..SPLIT_STEPS {
        let mut listed = None;
        for (first, steps, second) in [(front, steps, rear), (rear, SPLIT_STEPS - steps, front)] {
            let after = play(first, steps, second);
            if after.is_some() && after != listed {
                let split = Action::Split { first: first.cell, steps, second: second.cell };
                moves.push(Move::pack(card, split));
                listed = after;
            }
        }
    }
}

/// Splits whose first part brings the `last` marble to `s1`, and whose second moves the partner's.
#[inline(always)]
fn list_handovers(lane: &Lane<'_>, last: Cell, card: Card, moves: &mut MoveList) {
    let ([entrance, ..], rules) = (Cell::SAFE_ZONE, lane.rules);
    let steps = lane.steps_to_goal(last).wrapping_sub(lane.steps_to_goal(entrance));
    if let Some(partner) = rules.partner_of(lane.color)
        && steps < SPLIT_STEPS
        && lane.route(last).without_laps().can_go(steps)
    {
        let mut board = *lane.board;
        board.shift(Marble { owner: lane.color, cell: last }, entrance);
        let lane = Lane::new(&board, rules, rules.traffic(), partner, board.protected(rules));
        for second in each_cell(board.unsettled(partner)) {
            if lane.route(second).can_go(SPLIT_STEPS - steps) {
                moves.push(Move::pack(card, Action::Split { first: last, steps, second }));
            }
        }
    }
}
