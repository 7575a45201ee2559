//! Listing, counting and drawing legal moves.
//!
//! [`Position::for_each_change`] is the generator. The rest are short cuts for the common case,
//! forced captures, that skip the list.

use game_trait::Random;

use crate::board::Board;
use crate::hops::Hops;
use crate::layout::each_bit;
use crate::moves::Change;
use crate::{Captures, Color, Move, MoveList, Position};

/// Compiles `$body` once for each side, with `$side` a constant.
macro_rules! for_side_to_move {
    ($position:expr, |$side:ident| $body:expr) => {
        match $position.side {
            Color::Black => {
                const $side: Color = Color::Black;
                $body
            }
            Color::White => {
                const $side: Color = Color::White;
                $body
            }
        }
    };
}

impl Position {
    /// Every legal move. Each distinct path of a capture is its own move.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.list_into(&mut moves);
        moves
    }

    fn list_into(&self, moves: &mut MoveList) {
        for_side_to_move!(self, |SIDE| self
            .for_each_change(SIDE, |change| moves.push(change.pack())));
    }

    #[inline(always)]
    fn for_each_change(&self, side: Color, mut visit: impl FnMut(Change)) {
        if self.huffable != 0 {
            each_bit(self.huffable).for_each(|piece| visit(Change::huff(piece)));
        } else if self.board.them != 0 {
            let jumps = self.board.jumps(side);
            for_each_capture(self.board, side, jumps, &mut visit);
            if jumps.ends() == 0 || self.rules.captures() != Captures::Forced {
                self.board
                    .steps(side)
                    .for_each(side, |direction, to| visit(Change::step(direction, to)));
            }
        }
    }

    /// Whether the moves are simply the captures, or else the steps.
    #[inline(always)]
    fn is_plain(&self) -> bool {
        self.rules.captures() == Captures::Forced && self.board.them != 0
    }

    #[inline]
    pub(crate) fn has_moves(&self) -> bool {
        let board = self.board;
        let can_move = || {
            for_side_to_move!(self, |SIDE| board.steps(SIDE).ends() != 0
                || board.jumps(SIDE).ends() != 0)
        };
        self.huffable != 0 || (board.them != 0 && can_move())
    }

    #[inline(always)]
    pub(crate) fn count_without_listing(&self) -> usize {
        if !self.is_plain() {
            return count_by_listing(*self);
        }
        for_side_to_move!(self, |SIDE| {
            let jumps = self.board.jumps(SIDE);
            if jumps.ends() == 0 {
                self.board.steps(SIDE).count()
            } else if self.board.has_multi_jump(SIDE, jumps) {
                count_captures(self.board, SIDE)
            } else {
                jumps.count()
            }
        })
    }

    #[inline(always)]
    pub(crate) fn draw_without_listing(&self, random: &mut (impl Random + ?Sized)) -> Option<Move> {
        if self.is_plain() {
            let board = self.board;
            let (steps, jumps) =
                for_side_to_move!(self, |SIDE| (board.steps(SIDE), board.jumps(SIDE)));
            if jumps.ends() == 0 {
                return (steps.ends() != 0).then(|| {
                    let (direction, to) = steps.pick(self.side, |count| random.below(count));
                    Change::step(direction, to).pack()
                });
            } else if !for_side_to_move!(self, |SIDE| board.has_multi_jump(SIDE, jumps)) {
                let (direction, to) = jumps.pick(self.side, |count| random.below(count));
                return Some(Change::jump(direction, to).pack());
            }
        }
        let moves = self.legal_moves();
        moves.get(random.below(moves.len())).copied()
    }

    #[inline(always)]
    pub(crate) fn visit_successors(&self, mut visit: impl FnMut(&Self)) {
        if !self.is_plain() {
            return self.legal_moves().iter().for_each(|&mv| visit(&self.after(mv)));
        }
        let Self { board, rules, .. } = *self;
        for_side_to_move!(self, |SIDE| {
            let plain = Self {
                board,
                rules: rules.with_captures(Captures::Forced),
                side: SIDE,
                huffable: 0,
            };
            plain.for_each_change(
                SIDE,
                #[inline(always)]
                |change| visit(&Self { board: board.after(change), side: !SIDE, ..plain }),
            );
        });
    }
}

#[inline(never)]
fn count_by_listing(position: Position) -> usize {
    position.legal_moves().len()
}

#[inline(never)]
fn count_captures(board: Board, side: Color) -> usize {
    let mut count = 0;
    for_each_capture(board, side, board.jumps(side), &mut |_| count += 1);
    count
}

/// Visits the whole path of each capture that starts with one of `jumps`.
#[inline(always)]
fn for_each_capture(board: Board, side: Color, jumps: Hops, visit: &mut impl FnMut(Change)) {
    if jumps.ends() != 0 {
        jumps.for_each(side, |direction, to| {
            finish_capture(board, side, Change::jump(direction, to), visit)
        });
    }
}

/// Most captures end after one jump, and so never pay for the recursive call.
#[inline(always)]
fn finish_capture(board: Board, side: Color, so_far: Change, visit: &mut impl FnMut(Change)) {
    let onward = board.onward_jumps(side, so_far);
    if onward.ends() == 0 {
        visit(so_far);
    } else {
        jump_on(board, side, so_far, onward, visit);
    }
}

#[inline(never)]
fn jump_on(
    board: Board,
    side: Color,
    so_far: Change,
    onward: Hops,
    visit: &mut impl FnMut(Change),
) {
    for (direction, to) in onward.by_direction(side) {
        if to != 0 {
            finish_capture(board, side, so_far.then_jump(direction), visit);
        }
    }
}
