//! The pieces as bitboards, and where they can go in one hop.

use super::Color;
use super::change::Change;
use super::hops::Hops;
use super::layout::{Bits, Direction, END_ROWS};

/// The pieces, seen by the side to move.
///
/// Methods take that side as an argument. Hot callers pass a constant, so that once a method is
/// inlined every direction is a fixed rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Board {
    pub(crate) us: Bits,
    pub(crate) them: Bits,
    pub(crate) kings: Bits,
}

impl Board {
    #[inline]
    pub(crate) const fn empty(self) -> Bits {
        !(self.us | self.them)
    }

    #[inline]
    pub(crate) const fn our_kings(self) -> Bits {
        self.us & self.kings
    }

    /// This board, if it has no king. The result's `kings` is the constant 0, so the compiler can
    /// leave the two backward directions out of the code that uses it.
    #[inline]
    pub(crate) const fn without_kings(self) -> Option<Self> {
        if self.kings == 0 { Some(Self { kings: 0, ..self }) } else { None }
    }

    /// Where each step ends.
    #[inline]
    pub(crate) fn steps(self, side: Color) -> Hops {
        Hops::new(side, self.us, self.our_kings(), |direction, pieces| {
            direction.ahead(pieces) & direction.step_targets() & self.empty()
        })
    }

    /// Where the first jump of each capture ends.
    #[inline]
    pub(crate) fn jumps(self, side: Color) -> Hops {
        self.jumps_from(side, self.us, self.our_kings())
    }

    /// Where `pieces` end after one jump. Those in `kings` may jump backward too.
    #[inline]
    pub(crate) fn jumps_from(self, side: Color, pieces: Bits, kings: Bits) -> Hops {
        Hops::new(side, pieces, kings, |direction, pieces| {
            let victims = direction.ahead(pieces) & self.them;
            direction.ahead(victims) & direction.jump_targets() & self.empty()
        })
    }

    /// Whether any of these first `jumps` is followed by a second.
    ///
    /// It looks for jumps from all the landing squares at once, on the unchanged board. That is
    /// exact: the only jump that the unmoved jumper blocks is the one back over its own victim.
    #[inline(always)]
    pub(crate) fn has_multi_jump(self, side: Color, jumps: Hops) -> bool {
        let kings = self.our_kings();
        let king_landings = if kings == 0 { 0 } else { self.jumps_from(side, kings, kings).ends() };
        self.jumps_from(side, jumps.ends(), king_landings).ends() != 0
    }

    /// Where the piece that has made `capture` so far can jump next.
    ///
    /// A man on the far row has no forward jump, and so crowning ends a move.
    #[inline]
    pub(crate) fn onward_jumps(self, side: Color, capture: Change) -> Hops {
        let lifted =
            Self { us: self.us & !capture.from, them: self.them & !capture.captured, ..self };
        let king = if self.kings & capture.from != 0 { capture.to } else { 0 };
        lifted.jumps_from(side, capture.to, king)
    }

    /// The board after a step or a capture, seen by the other side.
    #[inline]
    pub(crate) const fn after(self, change: Change) -> Self {
        let moved = change.from ^ change.to;
        // The bits of `kings` to flip: both ends of a king's move, or the end of a crowning.
        let kings = if self.kings & change.from != 0 { moved } else { change.to & END_ROWS };
        Self {
            us: self.them & !change.captured,
            them: self.us ^ moved,
            kings: (self.kings & !change.captured) ^ kings,
        }
    }

    /// The board after a huff, seen by the same side.
    pub(crate) const fn without(self, huffed: Bits) -> Self {
        Self { us: self.us, them: self.them & !huffed, kings: self.kings & !huffed }
    }

    /// Our pieces that can capture.
    pub(crate) fn capturers(self, side: Color) -> Bits {
        let start = |(direction, ends): (Direction, Bits)| Change::jump(direction, ends).from;
        let [a, b, c, d] = self.jumps(side).by_direction(side);
        start(a) | start(b) | start(c) | start(d)
    }
}
