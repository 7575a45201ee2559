//! The legal hops. Every legal path of a capture is open, and not only the one that is listed:
//! which that is may change between releases, and differs between the two sides.

use crate::board::{Bits, Direction, Square};

/// For each direction, the squares that a hop in it may land on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hops([Bits; Direction::ALL.len()]);

impl Hops {
    pub(super) const NONE: Self = Self([0; Direction::ALL.len()]);

    #[inline]
    pub(super) const fn add(&mut self, direction: Direction, landings: Bits) {
        self.0[direction as usize] |= landings;
    }

    #[inline]
    pub(super) const fn landings(&self, direction: Direction) -> Bits {
        self.0[direction as usize]
    }

    #[inline]
    pub(super) const fn contains(&self, direction: Direction, to: Square) -> bool {
        self.landings(direction) >> to.place() & 1 != 0
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, landings| all | landings) == 0
    }
}
