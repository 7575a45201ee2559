//! The fast generator: a mask for each marble, matched against a mask of the hand.

use game_trait::Player;

use super::hand::Hand;
use super::lane::Lane;
use crate::board::{Board, Cells, SAFE_CELLS, each_cell, for_each_cell};
use crate::cards::{Card, CardSet, Rank};
use crate::moves::{Action, Move, MoveList};
use crate::position::state::Position;
use crate::rules::{BACKWARD_STEPS, PUSH_STEPS, Rules};

#[inline(always)]
pub(super) fn list_plays(
    position: &Position,
    rules: Rules,
    mover: Player,
    cards: CardSet,
    moves: &mut MoveList,
) {
    let board = &position.board;
    let lane = Lane::new(board, rules, board.color_moved_by(mover, rules), board.protected(rules));
    let hand = Hand::new(cards, rules.mode());

    for rank in [Rank::Ace, Rank::King] {
        if let Some(card) = hand.card(rank)
            && lane.own & lane.base.bit() == 0
            && board.has_marble_at_home(lane.color)
        {
            moves.push(Move::pack(card, Action::Field));
        }
    }
    for_each_cell(
        board.unsettled(lane.color),
        #[inline(always)]
        |cell| hand.list_forward(cell, lane.runner(cell), |mv| moves.push(mv)),
    );
    if let Some(card) = hand.card(Rank::Four) {
        for_each_cell(
            lane.own & !SAFE_CELLS,
            #[inline(always)]
            |from| {
                if lane.can_go_backward(from) {
                    moves.push(Move::pack(card, Action::Backward { from, steps: BACKWARD_STEPS }));
                }
            },
        );
    }
    if let Some(card) = hand.card(Rank::Seven) {
        super::splits::list(
            &lane,
            mover,
            #[inline(always)]
            |split| moves.push(Move::pack(card, split)),
        );
    }
    if let Some(card) = hand.card(Rank::Jack) {
        list_swaps(board, lane.color, lane.protected, card, moves);
    }
    if rules.pushes_with(Rank::Five)
        && let Some(card) = hand.card(Rank::Five)
    {
        list_pushes(&lane, card, moves);
    }
    for rank in [Rank::Ten, Rank::Queen] {
        if rules.burns_with(rank)
            && let Some(card) = hand.card(rank)
            && position.next_to_burn(rules, mover).is_some()
        {
            moves.push(Move::pack(card, Action::Burn));
        }
    }
}

/// Out of line, so that the other cards do not hold the whole board in registers for it.
#[inline(never)]
fn list_swaps(board: &Board, color: Player, protected: Cells, card: Card, moves: &mut MoveList) {
    let (swappable, ours) = (board.occupied() & !protected, board.marbles(color));
    for own in each_cell(swappable & ours) {
        for_each_cell(swappable & !ours, |other| {
            moves.push(Move::pack(card, Action::Swap { own, other }))
        });
    }
}

/// A complex 5 on the marbles of the other colours.
#[inline(always)]
fn list_pushes(pusher: &Lane<'_>, card: Card, moves: &mut MoveList) {
    let (board, rules, steps) = (pusher.board, pusher.rules, PUSH_STEPS);
    for owner in rules.players().filter(|&owner| owner != pusher.color) {
        let pushable = board.marbles(owner) & !SAFE_CELLS & !rules.base_of(owner).bit();
        let lane = Lane::new(board, rules, owner, pusher.protected);
        let turns_in = rules.push_turns_in(pusher.color, owner);
        for_each_cell(
            pushable,
            #[inline(always)]
            |from| {
                if (if turns_in { lane.runner(from) } else { lane.runner_past_branch(from) })
                    .can_go(steps)
                {
                    moves.push(Move::pack(card, Action::Forward { from, steps }));
                }
            },
        );
    }
}
