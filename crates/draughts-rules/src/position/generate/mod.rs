//! The move generator. It is written once, reads a game's declaration, and is compiled for each
//! game, so that the rules which a game lacks cost it nothing.

mod captures;
mod compiled;
mod found;
mod mover;
mod seen;
mod subsets;

pub(crate) use captures::Partial;

use super::Position;
use crate::board::{Bits, Color, Direction};
use crate::moves::{Move, MoveList, SearchMove, SearchMoves};

/// Takes a direction, and squares that a hop in it lands on.
type VisitHops<'a> = &'a mut dyn FnMut(Direction, Bits);

impl Position {
    /// Every legal move, once for each result. Empty once the game has ended on the board.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::default();
        self.legal_moves_into(&mut moves);
        moves
    }

    /// Puts the legal moves in `moves`, in place of what it held. This spares a copy of the list.
    #[inline]
    pub fn legal_moves_into(&self, moves: &mut MoveList) {
        (self.generator().list)(self, &mut moves.0);
    }

    /// As [`legal_moves_into`](Self::legal_moves_into), in the same order, but without the paths.
    #[inline]
    pub fn search_moves_into(&self, moves: &mut SearchMoves) {
        (self.generator().list_for_search)(self, &mut moves.0);
    }

    /// The position after a move that this very position listed. It is not checked: any other move
    /// of the same game may give a wrong position, and one of another game changes nothing.
    #[inline]
    #[must_use]
    pub fn after_search_move(&self, mv: SearchMove) -> Self {
        if mv.is_of(self.variant()) {
            (self.generator().after_search_move)(self, mv)
        } else {
            *self
        }
    }

    /// The position after the legal move `mv`.
    #[inline]
    pub(crate) fn after(&self, mv: &Move) -> Self {
        (self.generator().after)(self, mv)
    }

    /// The listed move at the index that `pick` gives for their number. It is not asked about one.
    #[inline]
    pub(crate) fn pick_move(&self, pick: &mut dyn FnMut(usize) -> usize) -> Option<Move> {
        (self.generator().pick)(self, pick)
    }

    /// Visits the hops with which a move can begin. Returns the rank of the legal captures, unless
    /// each hop is known to be a whole move.
    #[inline]
    pub(crate) fn visit_first_hops(&self, visit: VisitHops<'_>) -> Option<u64> {
        (self.generator().first_hops)(self, visit)
    }

    /// Visits the jumps that take `partial` on towards a legal capture, which has this `rank`.
    #[inline]
    pub(crate) fn visit_legal_jumps(&self, partial: Partial, rank: u64, visit: VisitHops<'_>) {
        (self.generator().legal_jumps)(self, partial, rank, visit);
    }

    /// Whether `color` would have a capture if it were to move. The side to move must make one.
    pub fn can_capture(&self, color: Color) -> bool {
        if color == self.side { self.must_capture() } else { self.passed().must_capture() }
    }

    #[inline]
    pub(crate) fn must_capture(&self) -> bool {
        (self.generator().can_capture)(self)
    }

    #[inline]
    pub(crate) fn has_moves(&self) -> bool {
        // Steps are quick to count, and captures may not be.
        self.must_capture() || self.count_without_listing() > 0
    }

    #[inline]
    pub(crate) fn count_without_listing(&self) -> usize {
        (self.generator().count)(self)
    }

    #[inline]
    pub(crate) fn visit_successors(&self, visit: impl FnMut(&Self)) {
        compiled::visit_successors(self, visit);
    }

    /// The best [rank](crate::rules::Haul::rank) that a capture can reach by going on
    /// from `partial`. `None` if it cannot go on.
    pub(crate) fn best_rank_after(&self, partial: Partial) -> Option<u64> {
        (self.generator().best_rank_after)(self, partial)
    }

    #[inline]
    fn generator(&self) -> &'static compiled::Generator {
        &compiled::GENERATORS[self.variant() as usize]
    }
}
