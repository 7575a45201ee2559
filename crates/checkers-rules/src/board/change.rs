//! What a move does to the bitboards.

use super::layout::{Bits, Direction};

/// The direction of each jump, in two bits, with the last jump lowest.
pub(crate) type Route = u32;

/// A move as the bitboards use it. A huff starts, ends and captures on its one square.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    pub(crate) from: Bits,
    pub(crate) to: Bits,
    pub(crate) captured: Bits,
    pub(crate) route: Route,
}

impl Change {
    /// A piece that has not moved yet.
    #[inline]
    pub(crate) const fn staying(on: Bits) -> Self {
        Self { from: on, to: on, captured: 0, route: 0 }
    }

    #[inline]
    pub(crate) const fn huff(on: Bits) -> Self {
        Self { captured: on, ..Self::staying(on) }
    }

    #[inline]
    pub(crate) const fn step(direction: Direction, to: Bits) -> Self {
        Self { to, ..Self::staying(direction.behind(to)) }
    }

    #[inline]
    pub(crate) const fn jump(direction: Direction, to: Bits) -> Self {
        let over = direction.behind(to);
        Self { from: direction.behind(over), to, captured: over, route: direction as Route }
    }

    /// This capture, with one more jump.
    #[inline]
    pub(crate) const fn then_jump(self, direction: Direction) -> Self {
        let over = direction.ahead(self.to);
        let route = self.route << 2 | direction as Route;
        Self { to: direction.ahead(over), captured: self.captured | over, route, ..self }
    }

    /// Where `pieces` stand after this step: the one that made it is on its new square.
    #[inline]
    pub(crate) const fn carry(self, pieces: Bits) -> Bits {
        if pieces & self.from != 0 { pieces ^ self.from ^ self.to } else { pieces }
    }

    #[inline]
    pub(crate) const fn is_huff(self) -> bool {
        self.from & self.captured != 0
    }
}
