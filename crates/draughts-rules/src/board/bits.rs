//! The integers that hold a bitboard.

use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// Wide enough for every board.
pub(crate) type Bits = u128;

/// A bitboard of either width. Boards that fit a `u64` are generated in one, which is faster.
pub(crate) trait Word:
    Copy
    + Ord
    + Into<Bits>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + Sub<Output = Self>
{
    const NONE: Self;
    const ONE: Self;
    const WIDTH: u32;

    /// The low bits of `bits`.
    fn narrow(bits: Bits) -> Self;

    fn count(self) -> usize;

    /// The place of the lowest bit.
    fn place(self) -> u8;

    /// The lowest bit alone, if there is one.
    fn lowest(self) -> Self;

    /// The highest bit alone, or else bit 0.
    fn highest(self) -> Self;

    /// One less, wrapping: the bits below a single bit, or all bits if there is none.
    fn below(self) -> Self;

    #[inline]
    fn any(self) -> bool {
        self != Self::NONE
    }

    /// The place of each bit, from the lowest.
    #[inline]
    fn places(mut self) -> impl Iterator<Item = u8> {
        core::iter::from_fn(move || {
            let place = self.any().then(|| self.place())?;
            self = self & self.below();
            Some(place)
        })
    }

    /// Each bit alone, from the lowest.
    #[inline]
    fn each(mut self) -> impl Iterator<Item = Self> {
        core::iter::from_fn(move || {
            let bit = self.any().then(|| self.lowest())?;
            self = self ^ bit;
            Some(bit)
        })
    }
}

macro_rules! words {
    ($($word:ty),+) => {$(
        impl Word for $word {
            const NONE: Self = 0;
            const ONE: Self = 1;
            const WIDTH: u32 = Self::BITS;

            #[inline]
            fn narrow(bits: Bits) -> Self {
                bits as Self
            }

            #[inline]
            fn count(self) -> usize {
                self.count_ones() as usize
            }

            #[inline]
            fn place(self) -> u8 {
                self.trailing_zeros() as u8
            }

            #[inline]
            fn lowest(self) -> Self {
                self & self.wrapping_neg()
            }

            #[inline]
            fn highest(self) -> Self {
                1 << (self | 1).ilog2()
            }

            #[inline]
            fn below(self) -> Self {
                self.wrapping_sub(1)
            }
        }
    )+};
}

words!(u64, u128);
