//! The captures that a search has found.

use smallvec::{Array, SmallVec};

use crate::board::Word;
use crate::moves::{Change, Move};
use crate::position::Position;

/// A capture as the caller wants it: with its path, or without.
pub(super) trait Capture<W>: Copy {
    fn new(position: &Position, change: Change<W>, hops: &[u8]) -> Self;

    fn change(&self, position: &Position) -> Change<W>;

    /// Whether it takes several pieces. Only then can another path have its result.
    fn is_long(&self) -> bool;
}

impl<W: Word> Capture<W> for Change<W> {
    #[inline]
    fn new(_: &Position, change: Self, _: &[u8]) -> Self {
        change
    }

    #[inline]
    fn change(&self, _: &Position) -> Self {
        *self
    }

    #[inline]
    fn is_long(&self) -> bool {
        self.captured != self.captured.lowest()
    }
}

impl<W: Word> Capture<W> for Move {
    #[inline]
    fn new(position: &Position, change: Change<W>, hops: &[u8]) -> Self {
        Self::capture(position.variant(), hops, change.to.place(), change.captured.into())
    }

    #[inline]
    fn change(&self, position: &Position) -> Change<W> {
        let Change { from, to, captured, as_king } = position.change(self);
        let [from, to, captured] = [from, to, captured].map(W::narrow);
        Change { from, to, captured, as_king }
    }

    #[inline]
    fn is_long(&self) -> bool {
        self.captured().len() > 1
    }
}

/// The same code serves every game. The sort is stable, so the first path found is the one kept.
#[inline(never)]
pub(super) fn keep_one_for_each_result<W: Word, A: Array<Item: Capture<W>>>(
    position: &Position,
    found: &mut SmallVec<A>,
) {
    found.sort_by_key(|capture| capture.change(position));
    found.dedup_by_key(|capture| capture.change(position));
}
