//! The fast generator's splits of a 7.

use game_trait::Player;

use super::lane::{Counts, Lane, Runner};
use crate::board::{Cell, Marble, SAFE_CELLS, each_cell};
use crate::moves::{Action, SPLIT_STEPS};

/// A marble that may take a part.
#[derive(Clone, Copy)]
struct Part {
    cell: Cell,
    steps_to_goal: u8,
    runner: Runner,
}

impl Part {
    #[inline(always)]
    fn new(lane: &Lane<'_>, cell: Cell) -> Self {
        Self { cell, steps_to_goal: lane.steps_to_goal(cell), runner: lane.runner(cell) }
    }
}

#[inline(always)]
pub(super) fn list(lane: &Lane<'_>, mover: Player, mut add: impl FnMut(Action)) {
    let movable = lane.board.unsettled(lane.color);
    if movable & movable.wrapping_sub(1) != 0 {
        let mut earlier = arrayvec::ArrayVec::<Part, 3>::new();
        for cell in each_cell(movable) {
            let one = Part::new(lane, cell);
            for &other in &earlier {
                let (front, rear) = if one.steps_to_goal < other.steps_to_goal {
                    (one, other)
                } else {
                    (other, one)
                };
                list_for_pair(front, rear, &mut add);
            }
            let _ = earlier.try_push(one);
        }
    } else if lane.own & SAFE_CELLS == SAFE_CELLS << 1
        && lane.color == mover
        && let Some(last) = each_cell(movable).next()
    {
        list_handovers(lane, Part::new(lane, last), &mut add);
    }
}

/// Only the order with the front marble first is needed. The rear one cannot pass it, and so
/// cannot clear its way; and all that the front one does for the rear one is to move a wall.
#[inline(always)]
fn list_for_pair(front: Part, rear: Part, add: &mut impl FnMut(Action)) {
    const PARTS: Counts = (1 << SPLIT_STEPS) - 2;
    /// Turns the counts that the rear marble can go into the counts that leave it those.
    static REVERSED: [u8; 256] = game_support::table!(0, |counts| (counts as u8).reverse_bits());
    let gap = (rear.steps_to_goal - front.steps_to_goal).min(SPLIT_STEPS);
    let unblocked = Runner { walls: rear.runner.walls & !(1 << gap), ..rear.runner };
    let rest_fits = Counts::from(REVERSED[unblocked.reach() as usize % 256]);
    // The rear one stays behind if `7 - steps < gap + steps`.
    let stays_behind = Counts::MAX << ((SPLIT_STEPS - gap) / 2 + 1);
    let mut counts = front.runner.reach() & rest_fits & stays_behind & PARTS;
    while counts != 0 {
        add(Action::Split {
            first: front.cell,
            steps: counts.trailing_zeros() as u8,
            second: rear.cell,
        });
        counts &= counts - 1;
    }
}

/// Splits whose first part brings the `last` marble to `s1`, and whose second moves the partner's.
#[inline(always)]
fn list_handovers(lane: &Lane<'_>, last: Part, add: &mut impl FnMut(Action)) {
    let ([entrance, ..], rules) = (Cell::SAFE_ZONE, lane.rules);
    let steps = last.steps_to_goal.wrapping_sub(lane.steps_to_goal(entrance));
    if let Some(partner) = rules.partner_of(lane.color)
        && steps < SPLIT_STEPS
        && last.runner.can_go(steps)
    {
        let mut board = *lane.board;
        board.shift(Marble { owner: lane.color, cell: last.cell }, entrance);
        let lane = Lane::new(&board, rules, partner, board.protected(rules));
        for second in each_cell(board.unsettled(partner)) {
            if lane.runner(second).can_go(SPLIT_STEPS - steps) {
                add(Action::Split { first: last.cell, steps, second });
            }
        }
    }
}
