//! The fast generator: one mask for each marble, then a bit test for each card.

use game_trait::Player;

use super::lane::{Counts, Lane, Runner};
use super::sifted;
use crate::board::{MARBLES_EACH, SAFE_CELLS};
use crate::cell::{Cells, each_cell};
use crate::moves::SPLIT_STEPS;
use crate::uses::BACKWARD_STEPS;
use crate::{Action, Card, Cell, Mode, Move, MoveList, Position, Rank, Rules};

#[inline(always)]
pub(super) fn list_plays(position: &Position, rules: Rules, mover: Player, moves: &mut MoveList) {
    let board = &position.board;
    let color = board.color_moved_by(mover, rules);
    let (own, protected) = (board.marbles(color), board.protected(rules));
    let lane = Lane::new(board, rules, color, protected);

    let (mut runners, mut count) = ([Runner::NONE; MARBLES_EACH as usize], 0);
    for (runner, cell) in runners.iter_mut().zip(each_cell(own)) {
        *runner = lane.runner(cell);
        count += 1;
    }
    let can_field = count < runners.len() && own & lane.base.bit() == 0;
    let runners = &runners[..count];

    let complex = rules.mode() == Mode::Complex;
    for card in rules.listed_cards(position.hand(mover)) {
        let mut add = |action| moves.push(Move::pack(card, action));
        let mut steps = card.rank().value();
        match card.rank() {
            Rank::Ace => {
                if can_field {
                    add(Action::Field);
                }
                list_forward(runners, steps, &mut add);
                steps = 11;
            }
            Rank::Four => {
                for runner in runners.iter().filter(|runner| lane.can_go_backward(runner.cell)) {
                    add(Action::Backward { from: runner.cell, steps: BACKWARD_STEPS });
                }
                continue;
            }
            Rank::Five if complex => {
                list_pushes(position, rules, color, protected, steps, &mut add)
            }
            Rank::Seven if own & SAFE_CELLS == SAFE_CELLS << 1 => {
                list_last_marbles_splits(position, mover, card, &lane, runners[0], moves);
            }
            Rank::Seven => list_splits(&lane, runners, &mut add),
            Rank::Ten if complex && position.next_to_burn(mover).is_some() => add(Action::Burn),
            Rank::Jack => {
                let swappable = board.occupied() & !protected;
                for own_cell in each_cell(swappable & own) {
                    for other in each_cell(swappable & !own) {
                        add(Action::Swap { own: own_cell, other });
                    }
                }
                continue;
            }
            Rank::King => {
                if can_field {
                    add(Action::Field);
                }
                if complex {
                    // A sweep must kill all that it meets, so a squatter is a wall to it.
                    for runner in runners {
                        let sweeper = Runner { walls: runner.walls | runner.squatter, ..*runner };
                        list_forward(&[sweeper], steps, &mut add);
                    }
                }
                continue;
            }
            _ => {}
        }
        list_forward(runners, steps, &mut |action| moves.push(Move::pack(card, action)));
    }
}

#[inline(always)]
fn list_forward(runners: &[Runner], steps: u8, add: &mut impl FnMut(Action)) {
    for runner in runners.iter().filter(|runner| runner.can_go(steps)) {
        add(Action::Forward { from: runner.cell, steps });
    }
}

/// A complex 5 on the marbles of every colour but `color`.
#[inline(always)]
fn list_pushes(
    position: &Position,
    rules: Rules,
    color: Player,
    protected: Cells,
    steps: u8,
    add: &mut impl FnMut(Action),
) {
    for owner in rules.players().filter(|&owner| owner != color) {
        let pushable = position.board.marbles(owner) & !SAFE_CELLS & !rules.base_of(owner).bit();
        if pushable != 0 {
            let lane = Lane::new(&position.board, rules, owner, protected);
            let turns_in = Some(owner) == rules.partner_of(color);
            for cell in each_cell(pushable) {
                list_forward(
                    &[if turns_in { lane.runner(cell) } else { lane.pushed_runner(cell) }],
                    steps,
                    add,
                );
            }
        }
    }
}

/// Splits between two marbles of one colour.
///
/// Only the order with the front marble first is needed. The rear one cannot pass it, and so
/// cannot clear its way; and all that the front one does for the rear one is to move a wall.
#[inline(always)]
fn list_splits(lane: &Lane, runners: &[Runner], add: &mut impl FnMut(Action)) {
    const PARTS: Counts = (1 << SPLIT_STEPS) - 2;
    for (index, &one) in runners.iter().enumerate() {
        for &other in &runners[..index] {
            let (one_left, other_left) =
                (lane.steps_to_goal(one.cell), lane.steps_to_goal(other.cell));
            let (front, rear) = if one_left < other_left { (one, other) } else { (other, one) };
            let gap = one_left.abs_diff(other_left).min(SPLIT_STEPS);
            let unblocked = Runner { walls: rear.walls & !(1 << gap), ..rear };
            let rest_fits = Counts::from((unblocked.reach() as u8).reverse_bits());
            // The rear one stays behind if `7 - steps < gap + steps`.
            let stays_behind = Counts::MAX << ((SPLIT_STEPS - gap) / 2 + 1);
            let mut counts = front.reach() & rest_fits & stays_behind & PARTS;
            while counts != 0 {
                add(Action::Split {
                    first: front.cell,
                    steps: counts.trailing_zeros() as u8,
                    second: rear.cell,
                });
                counts &= counts - 1;
            }
        }
    }
}

/// With `s2` to `s4` filled, a split can only hand over to the partner. That is rare enough to be
/// left to the referee.
#[inline(always)]
fn list_last_marbles_splits(
    position: &Position,
    mover: Player,
    card: Card,
    lane: &Lane,
    last: Runner,
    moves: &mut MoveList,
) {
    let to_first_safe =
        lane.steps_to_goal(last.cell).wrapping_sub(lane.steps_to_goal(Cell::SAFE_ZONE[0]));
    if to_first_safe < SPLIT_STEPS {
        sifted::list_splits(position, mover, card, moves);
    }
}
