//! Listing, counting and drawing legal moves.
//!
//! [`Position::for_each_change`] is the generator. The rest are short cuts that skip the list.
//! Those for forced captures, the common case, are inlined; the other rules pay for a call.
//!
//! They are quick because they are inlined into their caller with the side as a constant. The
//! compiler stops short of that unless told: without its `inline(always)`, [`for_each_capture`] alone
//! adds a tenth to the instructions of `perft`. The rare cases are `inline(never)`, to keep them out
//! of that code.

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

    /// Whether the moves are simply the captures, or else the steps, while the other side has a piece.
    #[inline]
    fn is_plain(&self) -> bool {
        self.rules.captures() == Captures::Forced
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
            return count_unforced(*self);
        } else if self.board.them == 0 {
            return 0;
        }
        for_side!(self.side, |SIDE| match self.board.without_kings() {
            Some(board) => count_plain(board, SIDE),
            None => count_plain(self.board, SIDE),
        })
    }

    /// A legal move, each equally likely. Only a capture of several pieces needs the list.
    #[inline]
    pub(crate) fn draw_without_listing(&self, random: &mut (impl Random + ?Sized)) -> Option<Move> {
        if self.is_plain() && self.board.them != 0 {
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

#[inline(never)]
fn count_captures(board: Board, side: Color) -> usize {
    let mut count = 0;
    for_side!(side, |SIDE| for_each_capture(board, SIDE, board.jumps(SIDE), |_| count += 1));
    count
}

/// Visits the whole path of each capture that starts with one of `jumps`.
#[inline(always)]
fn for_each_capture(board: Board, side: Color, jumps: Hops, mut visit: impl FnMut(Change)) {
    jumps.for_each(
        side,
        #[inline(always)]
        |direction, to| finish_capture(board, side, Change::jump(direction, to), &mut visit),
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
