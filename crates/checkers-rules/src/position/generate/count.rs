//! Counting the legal moves without a list.

use super::captures::for_each_capture;
use crate::board::{Board, Color};
use crate::position::Position;

impl Position {
    #[inline(always)]
    pub(crate) fn count_without_listing(&self) -> usize {
        if !self.is_plain() {
            return count_unforced(*self);
        } else if self.board.them == 0 {
            return 0;
        }
        for_side!(self.side, |SIDE| match self.board.without_kings() {
            Some(board) => count_plain(board, SIDE),
            None => count_plain(self.board, SIDE),
        })
    }
}

#[inline(always)]
fn count_plain(board: Board, side: Color) -> usize {
    let jumps = board.jumps(side);
    if jumps.ends() == 0 {
        board.steps(side).count()
    } else if board.has_multi_jump(side, jumps) {
        count_captures(board, side)
    } else {
        jumps.count()
    }
}

/// Counts the moves where a player who can capture may step instead.
#[inline(never)]
fn count_unforced(position: Position) -> usize {
    let board = position.board;
    if position.is_huff_due() {
        position.huffable.count_ones() as usize
    } else if board.them == 0 {
        0
    } else {
        for_side!(position.side, |SIDE| match board.without_kings() {
            Some(board) => count_steps_and_captures(board, SIDE),
            None => count_steps_and_captures(board, SIDE),
        })
    }
}

#[inline(always)]
fn count_steps_and_captures(board: Board, side: Color) -> usize {
    let (steps, jumps) = (board.steps(side), board.jumps(side));
    if board.has_multi_jump(side, jumps) {
        steps.count() + count_captures(board, side)
    } else {
        steps.with_jumps(jumps).count()
    }
}

#[inline(never)]
fn count_captures(board: Board, side: Color) -> usize {
    let mut count = 0;
    for_side!(side, |SIDE| for_each_capture(board, SIDE, board.jumps(SIDE), |_| count += 1));
    count
}
