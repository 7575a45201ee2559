//! The move generator. It is written once, reads a game's declaration, and is compiled for each
//! game, so that the rules which a game lacks cost it nothing.

mod captures;
mod compiled;
mod found;
mod mover;
mod seen;

pub(crate) use captures::Partial;

use super::Position;
use crate::board::Color;
use crate::moves::MoveList;

impl Position {
    /// Every legal move, once for each result. Empty once the game has ended on the board.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::default();
        (self.generator().list)(self, &mut moves);
        moves
    }

    /// Whether `color` would have a capture if it were to move. The side to move must make one.
    pub fn can_capture(&self, color: Color) -> bool {
        let passed = Self { us: self.them, them: self.us, side: color, ..*self };
        if color == self.side { self.must_capture() } else { passed.must_capture() }
    }

    #[inline]
    pub(crate) fn must_capture(&self) -> bool {
        !self.is_decided() && (self.generator().can_capture)(self)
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
    pub(crate) fn visit_successors(&self, visit: &mut dyn FnMut(&Self)) {
        (self.generator().successors)(self, visit);
    }

    /// The best [rank](crate::rules::Haul::rank) that a capture can reach by going on
    /// from `partial`. `None` if it cannot go on.
    pub(crate) fn best_rank_after(&self, partial: Partial) -> Option<u64> {
        compiled::best_rank_after(self, partial)
    }

    /// Whether the game has ended, whatever moves the pieces have.
    #[inline]
    fn is_decided(&self) -> bool {
        self.them == 0 || (self.rules.breakthrough() && self.kings != 0)
    }

    #[inline]
    fn generator(&self) -> &'static compiled::Generator {
        &compiled::GENERATORS[self.variant() as usize]
    }
}
