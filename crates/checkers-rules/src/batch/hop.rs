//! Finding steps and jumps without a branch, so that every lane of a vector can do it at once.

use crate::board::{Bits, Direction};

/// All ones for true, and zero for false.
pub(super) type Mask = u32;

#[inline]
pub(super) const fn mask(condition: bool) -> Mask {
    (condition as u32).wrapping_neg()
}

#[inline]
pub(super) const fn choose(condition: Mask, then: u32, otherwise: u32) -> u32 {
    then & condition | otherwise & !condition
}

/// A set of squares for each of [`Direction::ALL`].
pub(super) type ByDirection = [Bits; 4];

/// The squares that are in the set of any direction.
#[inline]
pub(super) const fn any([a, b, c, d]: ByDirection) -> Bits {
    a | b | c | d
}

/// The squares from which a piece of ours could hop, were one standing there.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    step_starts: ByDirection,
    pub(super) jump_starts: ByDirection,
}

impl Reach {
    #[inline(always)]
    pub(super) fn new(us: Bits, them: Bits) -> Self {
        let before = |index: usize, squares: Bits| {
            let direction = Direction::ALL[index];
            direction.behind(squares & direction.step_targets())
        };
        let step_starts = each_direction(|index| before(index, !(us | them)));
        let jump_starts = each_direction(|index| before(index, them & step_starts[index]));
        Self { step_starts, jump_starts }
    }

    /// Those of `pieces` that face each direction: kings all four, and men their side's two.
    #[inline(always)]
    pub(super) fn movers(pieces: Bits, kings: Bits, white: Mask) -> ByDirection {
        let (down, up) = (pieces & (kings | !white), pieces & (kings | white));
        [down, down, up, up]
    }

    #[inline(always)]
    pub(super) fn jumpers(self, movers: ByDirection) -> ByDirection {
        self.hoppers(movers, mask(false))
    }

    /// The `movers` that can jump or, if they `may_step`, step. A piece cannot do both in one
    /// direction, so one set holds both kinds.
    #[inline(always)]
    pub(super) fn hoppers(self, movers: ByDirection, may_step: Mask) -> ByDirection {
        each_direction(|index| {
            movers[index] & (self.jump_starts[index] | self.step_starts[index] & may_step)
        })
    }
}

/// As `array::from_fn`, which is not sure to be inlined.
#[inline(always)]
fn each_direction(squares: impl Fn(usize) -> Bits) -> ByDirection {
    [squares(0), squares(1), squares(2), squares(3)]
}
