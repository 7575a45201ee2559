//! What the games' episodes share: writing bits out as entries, and counting towards a draw.

use alloc::vec::Vec;

use crate::table;

/// An entry of an observation or of a mask.
pub trait Entry: Copy + 'static {
    /// For each byte, its bits as entries, from the lowest.
    const OF_BYTE: &'static [[Self; 8]; 256];
}

impl Entry for u8 {
    const OF_BYTE: &'static [[Self; 8]; 256] =
        &table!([0; 8], |byte| table!(0, |bit| (byte >> bit & 1) as u8));
}

impl Entry for bool {
    const OF_BYTE: &'static [[Self; 8]; 256] =
        &table!([false; 8], |byte| table!(false, |bit| byte >> bit & 1 != 0));
}

/// Writes the bits of `bytes`, from the lowest, to as many `entries` as there are.
#[inline(always)]
pub fn write_bits<T: Entry>(bytes: &[u8], entries: &mut [T]) {
    let (eights, rest) = entries.as_chunks_mut::<8>();
    if let Some(&last) = bytes.get(eights.len()).filter(|_| !rest.is_empty()) {
        rest.iter_mut().zip(T::OF_BYTE[usize::from(last)]).for_each(|(entry, bit)| *entry = bit);
    }
    for (eight, &byte) in eights.iter_mut().zip(bytes) {
        *eight = T::OF_BYTE[usize::from(byte)];
    }
}

/// `count` as that many bits, from the lowest. It must be below 32.
#[inline]
pub const fn tally(count: usize) -> u32 {
    (1 << (count % 32)) - 1
}

/// The last plane of a checkers or draughts observation.
#[derive(Clone, Copy, Debug)]
pub struct Status {
    /// Whether the viewer is to move.
    pub is_viewers_turn: bool,
    /// Whether the position has occurred before, where a repetition draws.
    pub is_repeated: bool,
    /// The steps in a row of the viewer's king, then of the other side's.
    pub king_steps: [u8; 2],
    /// How many plies away the nearest counted draw is.
    pub plies_to_draw: Option<usize>,
}

impl Status {
    /// Its 32 entries.
    #[inline]
    pub fn bits(self) -> u32 {
        const MARKS: [usize; 24] = [
            1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 56, 64, 80, 96, 112,
            128,
        ];
        /// For each number of plies, the marks that it does not exceed.
        static WITHIN: [u32; 129] = table!(0, |plies| {
            let mut first = 0;
            while MARKS[first] < plies {
                first += 1;
            }
            tally(MARKS.len()) & !tally(first)
        });
        let [own, other] = self.king_steps.map(|steps| tally(steps.min(3).into()));
        let draw = self.plies_to_draw.and_then(|plies| WITHIN.get(plies)).map_or(0, |&bits| bits);
        let flags = u32::from(self.is_viewers_turn) | u32::from(self.is_repeated) << 1;
        flags | own << 2 | other << 5 | draw << 8
    }
}

/// The plies since the last one that cannot be reversed, in which the sides alternate.
///
/// `clone_from`, which restarts an episode, leaves room for any run that a no-progress rule allows.
/// A `clone`, of which a search makes many, has none to spare.
#[derive(Debug, PartialEq, Eq)]
pub struct QuietPlies<P> {
    count: usize,
    /// The position before each, where a repetition draws.
    before: Vec<P>,
}

impl<P: Copy + Eq> QuietPlies<P> {
    /// No plies.
    pub const NONE: Self = Self { count: 0, before: Vec::new() };

    /// How many there are.
    #[inline]
    pub const fn count(&self) -> usize {
        self.count
    }

    /// Adds one, with the position before it if that is to be remembered.
    #[inline]
    pub fn push(&mut self, before: Option<P>) {
        self.count += 1;
        self.before.extend(before);
    }

    /// Forgets them all.
    #[inline]
    pub fn clear(&mut self) {
        self.count = 0;
        self.before.clear();
    }

    /// How often `current` has occurred with the same side to move, counting this time.
    #[inline]
    pub fn occurrences(&self, current: &P) -> usize {
        1 + self.before.rchunks_exact(2).filter(|pair| pair[0] == *current).count()
    }
}

impl<P: Copy> Clone for QuietPlies<P> {
    fn clone(&self) -> Self {
        Self { count: self.count, before: self.before.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        const ROOM: usize = 128;
        self.count = source.count;
        self.before.clear();
        self.before.reserve(ROOM);
        self.before.extend_from_slice(&source.before);
    }
}
