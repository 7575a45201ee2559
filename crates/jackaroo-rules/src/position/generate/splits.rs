//! The splits of a 7.

use arrayvec::ArrayVec;
use game_trait::Player;

use super::lane::{Counts, Lane, Route, up_to};
use crate::board::{Board, Cell, FULL_ZONE, MARBLES_EACH, Marble, each_cell};
use crate::cards::Card;
use crate::moves::{Action, Move, MoveList, SPLIT_STEPS};
use crate::rules::Rules;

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
            if may_tangle(lane, front, rear) {
                list_by_playing(lane.board, lane.rules, lane.color, [front, rear], card, moves);
            } else {
                list_in_line(front, rear, card, moves);
            }
        }
        let _ = earlier.try_push(one);
    }
}

/// Whether one marble may do more to the other than stand in its way, in the course of a split.
#[inline(always)]
fn may_tangle(lane: &Lane<'_>, front: Runner, rear: Runner) -> bool {
    const PART: Counts = up_to(SPLIT_STEPS as u32 - 1);
    const AT_BRANCH: u8 = MARBLES_EACH as u8;
    let (traffic, to_go, on_track) = (lane.traffic, front.steps_to_goal, !front.cell.is_safe());
    let may_lap = traffic.laps() && on_track && to_go < AT_BRANCH + SPLIT_STEPS;
    let meddles = || {
        let is_crowded = traffic.passes_only_one() && lane.is_crowded(rear.cell, PART);
        (on_track && (traffic.passes_own() || traffic.kills_own() || is_crowded))
            || (traffic.gate_shuts() && (to_go == AT_BRANCH || to_go == AT_BRANCH - 1))
    };
    (front.route.exceptions | rear.route.exceptions) & PART != 0
        || (rear.steps_to_goal - to_go < SPLIT_STEPS && (may_lap || meddles()))
        || (may_lap && lane.rules.track.distance(front.cell, rear.cell) < SPLIT_STEPS)
}

/// For two marbles of which the rear one cannot overtake. It then cannot clear the front one's
/// way, so the order with the front marble first finds every split.
#[inline]
fn list_in_line(front: Runner, rear: Runner, card: Card, moves: &mut MoveList) {
    let (gap, seven) =
        (u32::from(rear.steps_to_goal - front.steps_to_goal), u32::from(SPLIT_STEPS));
    // If the front one is all that stops the rear one, that can follow as long as it stays behind.
    let rear_limit = if gap.wrapping_sub(1) == rear.route.limit {
        (seven + gap - 1) / 2
    } else {
        rear.route.limit
    };
    let mut steps = seven.saturating_sub(rear_limit).max(1);
    while steps < seven && steps <= front.route.limit {
        let split = Action::Split { first: front.cell, steps: steps as u8, second: rear.cell };
        moves.push(Move::pack(card, split));
        steps += 1;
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
    let mut list = |first: Runner, steps, second: Runner| {
        moves.push(Move::pack(
            card,
            Action::Split { first: first.cell, steps, second: second.cell },
        ));
    };
    for steps in 1..SPLIT_STEPS {
        let rest = SPLIT_STEPS - steps;
        // Where neither comes to the other, the order makes no difference.
        if rest < rear.steps_to_goal - front.steps_to_goal
            && (front.cell.is_safe() || steps < rules.track.distance(front.cell, rear.cell))
        {
            if front.route.can_go(steps) && rear.route.can_go(rest) {
                list(front, steps, rear);
            }
            continue;
        }
        let mut listed = None;
        for (first, steps, second) in [(front, steps, rear), (rear, rest, front)] {
            let after = play(first, steps, second);
            if after.is_some() && after != listed {
                list(first, steps, second);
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
        && u32::from(steps) <= lane.route(last).limit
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
