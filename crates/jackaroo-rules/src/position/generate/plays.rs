//! Each use in turn, for the cards held that have it.

use game_trait::Player;

use super::forward::Strides;
use super::lane::{Lane, Route};
use super::splits::list_splits;
use super::swaps::list_swaps;
use crate::board::{Board, Cell, Cells, for_each_track_cell};
use crate::cards::{Card, CardSet};
use crate::moves::{Action, Move, MoveList};
use crate::position::state::Position;
use crate::rules::{BACKWARD_STEPS, PUSH_STEPS, Rules, SWEEP_STEPS};

/// Lists what `mover` can play with `cards`, of which no two do the same.
#[inline(always)]
pub(super) fn list_plays(
    position: &Position,
    rules: Rules,
    mover: Player,
    cards: CardSet,
    moves: &mut MoveList,
) {
    let (board, uses) = (&position.board, rules.uses());
    let color = board.color_moved_by(mover, rules);

    if !(cards & uses.field).is_empty()
        && board.on_track(color) & rules.base_of(color).bit() == 0
        && board.has_marble_at_home(color)
    {
        for card in cards & uses.field {
            moves.push(Move::pack(card, Action::Field));
        }
    }
    if !(cards & uses.burn).is_empty() && position.next_to_burn(rules, mover).is_some() {
        for card in cards & uses.burn {
            moves.push(Move::pack(card, Action::Burn));
        }
    }

    let strides = Strides::new(cards, uses);
    let mut loose = u32::from(board.loose_in_zone(color));
    while loose != 0 {
        let from = Cell(Cell::FIRST_SAFE + loose.trailing_zeros() as u8);
        strides.list(from, Route::in_safe_zone(board, color, from), moves);
        loose &= loose - 1;
    }

    let movable = board.on_track(color);
    // With no marble on the track, only a split in the safe zone or a move of other colours is left.
    let free_swaps = if rules.swapping().needs_own { CardSet::EMPTY } else { uses.swap };
    if movable == 0 && (cards & (uses.split | uses.push | free_swaps)).is_empty() {
        return;
    }
    let protected = board.protected(rules);
    let lane = Lane::new(board, rules, rules.traffic(), color, protected);
    for_each_track_cell(
        movable,
        #[inline(always)]
        |from| strides.list(from, lane.route(from), moves),
    );
    // About half of all hands have none of the five uses below, so rule them out at once.
    if (cards & (uses.backward | uses.sweep | uses.split | uses.swap | uses.push)).is_empty() {
        return;
    }
    if let Some(card) = (cards & uses.backward).first() {
        for_each_track_cell(
            movable,
            #[inline(always)]
            |from| {
                if lane.can_go_backward(from) {
                    moves.push(Move::pack(card, Action::Backward { from, steps: BACKWARD_STEPS }));
                }
            },
        );
    }
    if let Some(card) = (cards & uses.sweep).first() {
        let lane = Lane::new(board, rules, rules.sweep_traffic(), color, protected);
        for_each_track_cell(
            movable,
            #[inline(always)]
            |from| {
                if lane.route(from).can_go(SWEEP_STEPS) {
                    moves.push(Move::pack(card, Action::Forward { from, steps: SWEEP_STEPS }));
                }
            },
        );
    }
    if let Some(card) = (cards & uses.split).first() {
        list_splits(&lane, card, moves);
    }
    if let Some(card) = (cards & uses.swap).first() {
        list_swaps(board, rules, color, protected, card, moves);
    }
    if let Some(card) = (cards & uses.push).first() {
        list_pushes(board, rules, color, protected, card, moves);
    }
}

/// A 5 on the marbles of the other colours, each of which travels as that colour does.
#[inline(always)]
fn list_pushes(
    board: &Board,
    rules: Rules,
    pusher: Player,
    protected: Cells,
    card: Card,
    moves: &mut MoveList,
) {
    for owner in rules.players() {
        let pushable = board.on_track(owner) & !rules.base_of(owner).bit();
        if owner == pusher || pushable == 0 {
            continue;
        }
        let lane = Lane::new(board, rules, rules.traffic(), owner, protected);
        let turns_in = rules.push_turns_in(pusher, owner);
        for_each_track_cell(
            pushable,
            #[inline(always)]
            |from| {
                let route = if turns_in { lane.route(from) } else { lane.route_past_branch(from) };
                if route.can_go(PUSH_STEPS) {
                    moves.push(Move::pack(card, Action::Forward { from, steps: PUSH_STEPS }));
                }
            },
        );
    }
}
