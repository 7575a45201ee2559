//! The swaps of a Jack.

use game_trait::Player;

use crate::board::{Board, Cells, Marble, each_cell, for_each_track_cell};
use crate::cards::Card;
use crate::moves::{Action, Move, MoveList};
use crate::rules::Rules;

/// Each pair is listed once: the marble of `color` first, or else the lower cell.
#[inline(always)]
pub(super) fn list_swaps(
    board: &Board,
    rules: Rules,
    color: Player,
    protected: Cells,
    card: Card,
    moves: &mut MoveList,
) {
    let (swapping, ours) = (rules.swapping(), board.on_track(color));
    let unprotected = board.occupied() & !protected;
    let mut theirs = unprotected & !ours & !swapping.spared_cells;
    if let Some(partner) = rules.partner_of(color).filter(|_| swapping.spares_partner) {
        theirs &= !board.on_track(partner);
    }
    for own in each_cell(unprotected & ours) {
        for_each_track_cell(
            theirs,
            #[inline(always)]
            |other| {
                if board.may_reorder(rules, Marble { owner: color, cell: own }, other) {
                    moves.push(Move::pack(card, Action::Swap { own, other }));
                }
            },
        );
    }
    if !swapping.needs_own {
        list_swaps_among(board, theirs, card, moves);
    }
}

fn list_swaps_among(board: &Board, mut cells: Cells, card: Card, moves: &mut MoveList) {
    for marbles in board.tracks {
        let of_this_color = cells & marbles;
        cells &= !marbles;
        for one in each_cell(of_this_color) {
            for_each_track_cell(cells, |two| {
                moves.push(Move::pack(
                    card,
                    Action::Swap { own: one.min(two), other: one.max(two) },
                ));
            });
        }
    }
}
