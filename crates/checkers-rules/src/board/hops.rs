//! All the steps, or all the single jumps, of a position at once. A hop is either of the two.

use core::hint::select_unpredictable;

use super::Color;
use super::layout::{Bits, Direction, each_bit};

/// The squares on which hops end, for each direction: the two forward ones, then the two backward.
#[derive(Clone, Copy)]
pub(crate) struct Hops([Bits; 4]);

impl Hops {
    /// Asks `ends` where `pieces` go forward, and where `kings` go backward.
    #[inline(always)]
    pub(crate) fn new(
        side: Color,
        pieces: Bits,
        kings: Bits,
        ends: impl Fn(Direction, Bits) -> Bits,
    ) -> Self {
        let [a, b, c, d] = Direction::forward_first(side);
        Self([ends(a, pieces), ends(b, pieces), ends(c, kings), ends(d, kings)])
    }

    #[inline]
    pub(crate) const fn ends(self) -> Bits {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    /// These steps and `jumps` together. None is lost: in one direction a step and a jump cannot end
    /// on the same square, as the square before it holds our piece for one and theirs for the other.
    #[inline]
    pub(crate) const fn with_jumps(self, jumps: Self) -> Self {
        let (Self([a, b, c, d]), Self([e, f, g, h])) = (self, jumps);
        Self([a | e, b | f, c | g, d | h])
    }

    #[inline]
    pub(crate) fn by_direction(self, side: Color) -> [(Direction, Bits); 4] {
        let ([a, b, c, d], ends) = (Direction::forward_first(side), self.0);
        [(a, ends[0]), (b, ends[1]), (c, ends[2]), (d, ends[3])]
    }

    /// Calls `visit` with each hop's direction and end.
    #[inline(always)]
    pub(crate) fn for_each(self, side: Color, mut visit: impl FnMut(Direction, Bits)) {
        // Unrolled by hand, so that each loop has a constant direction.
        let [a, b, c, d] = self.by_direction(side);
        for to in each_bit(a.1) {
            visit(a.0, to);
        }
        for to in each_bit(b.1) {
            visit(b.0, to);
        }
        for to in each_bit(c.1) {
            visit(c.0, to);
        }
        for to in each_bit(d.1) {
            visit(d.0, to);
        }
    }

    /// The two forward sets in one word and the two backward in another, so that counting the hops
    /// takes two population counts and not four.
    #[inline]
    const fn words(self) -> (u64, u64) {
        let [a, b, c, d] = self.0;
        (a as u64 | (b as u64) << 32, c as u64 | (d as u64) << 32)
    }

    #[inline]
    pub(crate) const fn count(self) -> usize {
        match self.words() {
            (forward, 0) => forward.count_ones() as usize,
            (forward, backward) => (forward.count_ones() + backward.count_ones()) as usize,
        }
    }

    /// The direction and end of the one hop, if there are no more. Most captures leave no choice.
    #[inline]
    pub(crate) fn only(self, side: Color) -> Option<(Direction, Bits)> {
        let (forward, backward) = self.words();
        let hops = u128::from(forward) | u128::from(backward) << 64;
        hops.is_power_of_two().then(|| Self::hop_at(hops.trailing_zeros() as usize, side))
    }

    /// The hop at bit `index` of the 128 in [`words`](Self::words). Each 32 bits are a direction.
    /// White's forward directions are the last two of `Direction::ALL`, hence the `^ 2` for White.
    #[inline]
    const fn hop_at(index: usize, side: Color) -> (Direction, Bits) {
        (Direction::ALL[((index / 32) ^ (2 * side as usize)) % 4], 1 << (index % 32))
    }

    /// The direction and end of the hop that `choose` picks, given their number. There must be one.
    #[inline]
    pub(crate) fn pick(
        self,
        side: Color,
        choose: impl FnOnce(usize) -> usize,
    ) -> (Direction, Bits) {
        let (forward, backward) = match self.words() {
            // Without kings, as for most of a game, half the counting can be skipped.
            (forward, 0) => (RankedBits::new(forward), RankedBits::new(0)),
            (forward, backward) => (RankedBits::new(forward), RankedBits::new(backward)),
        };
        let rank = choose(forward.count() + backward.count());
        let (bits, rank, first_bit) = select_unpredictable(
            rank < forward.count(),
            (forward, rank, 0),
            (backward, rank.wrapping_sub(forward.count()), 64),
        );
        Self::hop_at(first_bit + bits.select(rank), side)
    }
}

/// Finds a word's n-th set bit without a loop, whose length the processor would mispredict.
#[derive(Clone, Copy)]
struct RankedBits {
    bits: u64,
    /// Each byte holds the number of bits set in that byte of `bits` and those below it.
    running_counts: u64,
}

impl RankedBits {
    const EACH_BYTE: u64 = u64::MAX / 255;

    #[inline]
    const fn new(bits: u64) -> Self {
        // Counts the bits of each pair, nibble and byte. The product adds each byte to those above.
        let pairs = bits - (bits >> 1 & (0x55 * Self::EACH_BYTE));
        let nibbles = (pairs & (0x33 * Self::EACH_BYTE)) + (pairs >> 2 & (0x33 * Self::EACH_BYTE));
        let bytes = (nibbles + (nibbles >> 4)) & (0x0F * Self::EACH_BYTE);
        Self { bits, running_counts: bytes.wrapping_mul(Self::EACH_BYTE) }
    }

    #[inline]
    const fn count(self) -> usize {
        (self.running_counts >> 56) as usize
    }

    /// The index of the set bit that has `rank` others below it.
    #[inline]
    fn select(self, rank: usize) -> usize {
        /// `IN_BYTE[byte][rank]` answers the same question for one byte.
        static IN_BYTE: [[u8; 8]; 256] = game_support::table!([0; 8], |byte| {
            let mut bits = byte as u8;
            game_support::table!(0, |_rank| {
                let index = bits.trailing_zeros() as u8;
                bits &= bits.wrapping_sub(1);
                index
            })
        });
        // The bit is in the first byte whose running count exceeds `rank`. Adding `127 - rank` to
        // every count sets the top bit of just those bytes.
        let padding = (127 - rank as u64 % 64) * Self::EACH_BYTE;
        let beyond = (self.running_counts + padding) & (0x80 * Self::EACH_BYTE);
        let start = beyond.trailing_zeros() & 56;
        let below = (self.running_counts << 8 >> start) as u8;
        let byte = (self.bits >> start) as u8;
        start as usize + usize::from(IN_BYTE[usize::from(byte)][(rank - usize::from(below)) % 8])
    }
}
