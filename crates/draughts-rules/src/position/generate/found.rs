//! The moves that the generator finds.

use smallvec::SmallVec;

use crate::board::{Bits, Word};
use crate::moves::{Change, MAX_INLINE_MOVES, Move, Route, SearchMove};
use crate::position::Position;

pub(super) type List<M> = SmallVec<[M; MAX_INLINE_MOVES]>;

/// A move as the caller wants it: with its path, or without.
pub(super) trait Found: Copy {
    const HAS_PATH: bool;

    fn new<W: Word>(position: &Position, change: Change<W>, route: &Route) -> Self;

    fn step<W: Word>(position: &Position, change: Change<W>) -> Self;

    fn result(&self, position: &Position) -> SearchMove;

    fn victims(&self) -> Bits;
}

impl Found for SearchMove {
    const HAS_PATH: bool = false;

    #[inline]
    fn new<W: Word>(position: &Position, change: Change<W>, _: &Route) -> Self {
        Self::new(position.variant(), change)
    }

    #[inline]
    fn step<W: Word>(position: &Position, change: Change<W>) -> Self {
        Self::new(position.variant(), change)
    }

    #[inline]
    fn result(&self, _: &Position) -> Self {
        *self
    }

    #[inline]
    fn victims(&self) -> Bits {
        self.change().captured
    }
}

impl Found for Move {
    const HAS_PATH: bool = true;

    #[inline]
    fn new<W: Word>(position: &Position, change: Change<W>, route: &Route) -> Self {
        Self::new(position.variant(), change, *route)
    }

    #[inline]
    fn step<W: Word>(position: &Position, change: Change<W>) -> Self {
        Self::hop(position.variant(), change)
    }

    #[inline]
    fn result(&self, position: &Position) -> SearchMove {
        position.search_move(*self)
    }

    #[inline]
    fn victims(&self) -> Bits {
        self.captured().to_raw()
    }
}

/// The same code serves every game. The sort is stable, so the first path found is the one kept.
#[inline(never)]
pub(super) fn keep_one_for_each_result<M: Found>(position: &Position, found: &mut List<M>) {
    // Only a capture of several pieces can have another path.
    let is_long = |capture: &&M| capture.victims() != capture.victims().lowest();
    if found.iter().filter(is_long).nth(1).is_some() {
        found.sort_by_key(|capture| capture.result(position));
        found.dedup_by_key(|capture| capture.result(position));
    }
}
