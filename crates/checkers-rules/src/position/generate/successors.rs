//! Visiting the position after each legal move without a list.

use super::captures::for_each_capture;
use crate::board::{Board, Change, Color, each_bit};
use crate::position::Position;
use crate::rules::{Captures, Rules};

impl Position {
    #[inline(always)]
    pub(crate) fn visit_successors(&self, visit: impl FnMut(&Self)) {
        if !self.is_plain() {
            return visit_unforced(self, visit);
        } else if self.board.them == 0 {
            return;
        }
        let Self { board, rules, .. } = *self;
        for_side!(self.side, |SIDE| match board.without_kings() {
            Some(board) => visit_plain_successors(board, SIDE, rules, visit),
            None => visit_plain_successors(board, SIDE, rules, visit),
        });
    }
}

#[inline(always)]
fn visit_plain_successors(
    board: Board,
    side: Color,
    rules: Rules,
    mut visit: impl FnMut(&Position),
) {
    // Restates what `is_plain` found as a constant, so that the compiler drops the other cases.
    let after = move |change| Position {
        board: board.after(change),
        huffable: 0,
        side: !side,
        rules: rules.with_captures(Captures::Forced),
    };
    // Captures get a closure of their own. It is lent to `jump_on`, and so must be kept in memory,
    // while that of the steps can stay in registers.
    let jumps = board.jumps(side);
    if jumps.ends() == 0 {
        board.steps(side).for_each(
            side,
            #[inline(always)]
            |direction, to| visit(&after(Change::step(direction, to))),
        );
    } else {
        for_each_capture(
            board,
            side,
            jumps,
            #[inline(always)]
            move |change| visit(&after(change)),
        );
    }
}

/// Visits the successors where a player who can capture may step instead.
#[inline(never)]
fn visit_unforced(position: &Position, mut visit: impl FnMut(&Position)) {
    let Position { board, huffable, side, rules } = *position;
    if position.is_huff_due() {
        let huff = |piece| Position { board: board.without(piece), huffable: 0, side, rules };
        return each_bit(huffable).for_each(|piece| visit(&huff(piece)));
    }
    let at_risk = if rules.captures() == Captures::Huffing { board.capturers(side) } else { 0 };
    let mut visit_after = |change: Change| {
        let huffable = if change.captured == 0 { change.carry(at_risk) } else { 0 };
        visit(&Position { board: board.after(change), huffable, side: !side, rules });
    };
    for_side!(side, |SIDE| position.for_each_change(SIDE, &mut visit_after));
}
