//! The plain generator: every candidate that the referee accepts.

use game_trait::Player;

use crate::cell::each_cell;
use crate::moves::SPLIT_STEPS;
use crate::uses::BACKWARD_STEPS;
use crate::{Action, Card, Move, MoveList, Position, Rank};

pub(super) fn list_plays(position: &Position, mover: Player, moves: &mut MoveList) {
    let (board, rules) = (&position.board, position.rules);
    let own = board.marbles(board.color_moved_by(mover, rules));
    for card in rules.listed_cards(position.hand(mover)) {
        let mut offer = |action| {
            if rules.allows(card, action) && position.judge(mover, card, action).is_ok() {
                moves.push(Move::pack(card, action));
            }
        };
        offer(Action::Field);
        offer(Action::Burn);
        let movable = if rules.pushes_with(card) { own | board.occupied() } else { own };
        for steps in rules.forward_steps(card) {
            each_cell(movable).for_each(|from| offer(Action::Forward { from, steps }));
        }
        match card.rank() {
            Rank::Four => each_cell(own)
                .for_each(|from| offer(Action::Backward { from, steps: BACKWARD_STEPS })),
            Rank::Jack => each_cell(own).for_each(|own| {
                each_cell(board.occupied()).for_each(|other| offer(Action::Swap { own, other }));
            }),
            Rank::Seven => list_splits(position, mover, card, moves),
            _ => {}
        }
    }
}

fn list_splits(position: &Position, mover: Player, card: Card, moves: &mut MoveList) {
    let (board, rules) = (&position.board, position.rules);
    let own = board.marbles(board.color_moved_by(mover, rules));
    let partners = rules.partner_of(mover).map_or(0, |partner| board.marbles(partner));
    for first in each_cell(own) {
        let others = own ^ first.bit();
        let last_one_out = each_cell(others).filter(|cell| cell.is_safe()).count() == 3;
        for second in each_cell(if last_one_out { others | partners } else { others }) {
            for steps in 1..SPLIT_STEPS {
                let split = Action::Split { first, steps, second };
                if position.judge(mover, card, split).is_ok()
                    && position.listed_order(mover, card, split) == split
                {
                    moves.push(Move::pack(card, split));
                }
            }
        }
    }
}
