//! Listing, counting and drawing legal moves.
//!
//! [`Position::for_each_change`] is the generator. The rest are short cuts for the common case,
//! forced captures, that skip the list.
//!
//! The generator is quick because it is inlined into its caller with the side as a constant. Each
//! `inline(always)` on that path adds at least 3% to the instructions of `perft` if it is taken out.
//! The rare cases are `inline(never)`, to keep them out of that code.

use game_trait::Random;

use super::Position;
use crate::board::{Board, Change, Color, Hops, each_bit};
use crate::moves::{Move, MoveList};
use crate::rules::{Captures, Rules};

/// Compiles `$body` once for each side, with `$side` a constant.
macro_rules! for_side {
    ($color:expr, |$side:ident| $body:expr) => {
        match $color {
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

    /// As [`legal_moves`](Self::legal_moves), in place of what `moves` held. It spares a hot loop
    /// the copy of the list that returning it costs.
    #[inline]
    pub fn legal_moves_into(&self, moves: &mut MoveList) {
        moves.clear();
        self.list_into(moves);
    }

    /// Whether a piece of `color` could jump, were it that side's move.
    ///
    /// ```
    /// use checkers_rules::{Color, Position};
    ///
    /// let position: Position = "B:W14:B5,9".parse()?;
    /// assert!(position.can_capture(Color::Black) && !position.can_capture(Color::White));
    /// # Ok::<(), checkers_rules::ParsePositionError>(())
    /// ```
    #[inline]
    pub fn can_capture(&self, color: Color) -> bool {
        let board = Board { us: self.pieces(color).0, them: self.pieces(!color).0, ..self.board };
        for_side!(color, |SIDE| board.jumps(SIDE).ends() != 0)
    }

    fn list_into(&self, moves: &mut MoveList) {
        for_side!(self.side, |SIDE| self.for_each_change(SIDE, |change| moves.push(change.pack())));
    }

    #[inline(always)]
    fn for_each_change(&self, side: Color, mut visit: impl FnMut(Change)) {
        if self.is_huff_due() {
            each_bit(self.huffable).for_each(|piece| visit(Change::huff(piece)));
        } else if self.board.them != 0 {
            let jumps = self.board.jumps(side);
            if jumps.ends() != 0 {
                for_each_capture(self.board, side, jumps, &mut visit);
                if self.rules.captures() == Captures::Forced {
                    return;
                }
            }
            self.board.steps(side).for_each(
                side,
                #[inline(always)]
                |direction, to| visit(Change::step(direction, to)),
            );
        }
    }

    /// Whether the moves are simply the captures, or else the steps.
    #[inline]
    fn is_plain(&self) -> bool {
        self.rules.captures() == Captures::Forced && self.board.them != 0
    }

    /// A side with no pieces has lost, even if a FEN gives it a huff.
    #[inline]
    const fn is_huff_due(&self) -> bool {
        self.huffable != 0 && self.board.us != 0
    }

    #[inline]
    pub(crate) fn has_moves(&self) -> bool {
        let board = self.board;
        let can_move = || {
            for_side!(self.side, |SIDE| board.steps(SIDE).ends() != 0
                || board.jumps(SIDE).ends() != 0)
        };
        self.is_huff_due() || (board.them != 0 && can_move())
    }

    #[inline(always)]
    pub(crate) fn count_without_listing(&self) -> usize {
        if !self.is_plain() {
            return count_by_listing(*self);
        }
        for_side!(self.side, |SIDE| match self.board.without_kings() {
            Some(board) => count_plain(board, SIDE),
            None => count_plain(self.board, SIDE),
        })
    }

    /// A legal move, each equally likely. Only a capture of several pieces needs the list.
    #[inline]
    pub(crate) fn draw_without_listing(&self, random: &mut (impl Random + ?Sized)) -> Option<Move> {
        if self.is_plain() {
            let board = self.board;
            let (steps, jumps) =
                for_side!(self.side, |SIDE| (board.steps(SIDE), board.jumps(SIDE)));
            if jumps.ends() == 0 {
                return (steps.ends() != 0).then(|| {
                    let (direction, to) = steps.pick(self.side, |count| random.below(count));
                    Change::step(direction, to).pack()
                });
            } else if !for_side!(self.side, |SIDE| board.has_multi_jump(SIDE, jumps)) {
                let (direction, to) = match jumps.only(self.side) {
                    Some(only) => only,
                    None => jumps.pick(self.side, |count| random.below(count)),
                };
                return Some(Change::jump(direction, to).pack());
            }
        }
        let mut moves = MoveList::new();
        self.list_into(&mut moves);
        game_trait::choose(&moves, random)
    }

    #[inline(always)]
    pub(crate) fn visit_successors(&self, visit: impl FnMut(&Self)) {
        if !self.is_plain() {
            return visit_by_listing(self, visit);
        }
        let Self { board, rules, .. } = *self;
        for_side!(self.side, |SIDE| match board.without_kings() {
            Some(board) => visit_plain_successors(board, SIDE, rules, visit),
            None => visit_plain_successors(board, SIDE, rules, visit),
        });
    }
}

#[inline]
fn visit_plain_successors(
    board: Board,
    side: Color,
    rules: Rules,
    mut visit: impl FnMut(&Position),
) {
    // Restates what `is_plain` found as constants, so that the compiler drops the other cases.
    let plain = Position { board, huffable: 0, side, rules: rules.with_captures(Captures::Forced) };
    plain.for_each_change(
        side,
        #[inline(always)]
        move |change| visit(&Position { board: board.after(change), side: !side, ..plain }),
    );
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

#[inline(never)]
fn count_by_listing(position: Position) -> usize {
    position.legal_moves().len()
}

#[inline(never)]
fn visit_by_listing(position: &Position, mut visit: impl FnMut(&Position)) {
    let mut moves = MoveList::new();
    position.list_into(&mut moves);
    moves.iter().for_each(|&mv| visit(&position.after(mv)));
}

#[inline(never)]
fn count_captures(board: Board, side: Color) -> usize {
    let mut count = 0;
    for_side!(side, |SIDE| for_each_capture(board, SIDE, board.jumps(SIDE), &mut |_| count += 1));
    count
}

/// Visits the whole path of each capture that starts with one of `jumps`.
#[inline]
fn for_each_capture(board: Board, side: Color, jumps: Hops, visit: &mut impl FnMut(Change)) {
    jumps.for_each(
        side,
        #[inline(always)]
        |direction, to| finish_capture(board, side, Change::jump(direction, to), visit),
    );
}

/// Visits each whole capture that begins with `so_far`. Most have only one jump, and so never pay
/// for the call to [`jump_on`], which is recursive and cannot be inlined.
#[inline(always)]
fn finish_capture(board: Board, side: Color, so_far: Change, visit: &mut impl FnMut(Change)) {
    if board.onward_jumps(side, so_far).ends() == 0 {
        visit(so_far);
    } else {
        jump_on(board, side, so_far, visit);
    }
}

#[inline(never)]
fn jump_on(board: Board, side: Color, so_far: Change, visit: &mut impl FnMut(Change)) {
    for_side!(side, |SIDE| board.onward_jumps(SIDE, so_far).for_each(SIDE, |direction, _| {
        finish_capture(board, SIDE, so_far.then_jump(direction), visit)
    },));
}
