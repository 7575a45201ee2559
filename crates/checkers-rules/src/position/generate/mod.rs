//! Listing, counting and drawing legal moves.
//!
//! [`Position::for_each_change`] is the generator. The rest are short cuts that skip the list.
//! Those for forced captures, the common case, are inlined; the other rules pay for a call.
//!
//! They are quick because they are inlined into their caller with the side as a constant. The
//! compiler stops short of that unless told: without its `inline(always)`, [`for_each_capture`] alone
//! adds a tenth to the instructions of `perft`. The rare cases are `inline(never)`, to keep them out
//! of that code.

use self::captures::for_each_capture;
use super::Position;
use crate::board::{Board, Change, Color, each_bit};
use crate::moves::MoveList;
use crate::rules::Captures;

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

mod captures;
mod count;
mod random;
mod successors;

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
}
