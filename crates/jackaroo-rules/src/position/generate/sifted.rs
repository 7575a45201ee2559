//! The plain generator: every candidate that the referee accepts.

use game_trait::Player;

use crate::board::{Marble, each_cell, safe_zone};
use crate::cards::{Card, CardSet, Rank};
use crate::moves::{Action, Move, MoveList, SPLIT_STEPS};
use crate::position::check::travel::{Gait, Traveller};
use crate::position::state::Position;
use crate::rules::BACKWARD_STEPS;

pub(super) fn list_plays(position: &Position, mover: Player, cards: CardSet, moves: &mut MoveList) {
    let (board, rules) = (&position.board, position.rules);
    let own = board.unsettled(board.color_moved_by(mover, rules));
    for card in rules.listed_cards(cards) {
        let mut offer = |action| {
            if rules.allows(card, action) && position.judge(mover, card, action).is_ok() {
                moves.push(Move::pack(card, action));
            }
        };
        offer(Action::Field);
        offer(Action::Burn);
        let movable = if rules.pushes_with(card.rank()) { own | board.occupied() } else { own };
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
    let color = board.color_moved_by(mover, rules);
    let own = board.marbles(color);
    let partners = rules.partner_of(mover).map_or(0, |partner| board.marbles(partner));
    let movable = board.unsettled(color);
    for first in each_cell(movable) {
        let last_one_out = safe_zone(own ^ first.bit()).count_ones() == 3;
        let seconds = movable ^ first.bit() | if last_one_out { partners } else { 0 };
        let can_start = |&steps: &u8| {
            let marble = Marble { owner: color, cell: first };
            Traveller { board, rules, marble, gait: Gait::Forward }.travel(steps).is_ok()
        };
        for steps in (1..SPLIT_STEPS).filter(|steps| seconds != 0 && can_start(steps)) {
            for second in each_cell(seconds) {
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
