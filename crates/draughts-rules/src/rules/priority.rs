//! Which capture is forced when there are several.

/// One way in which a game prefers a capture to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Priority {
    /// It takes more pieces.
    MostPieces,
    /// A king makes it.
    ByKing,
    /// It takes more kings.
    MostKings,
    /// It takes a king sooner.
    KingsEarliest,
    /// It takes more value, where a man is 100 and a king 199.
    HighestValue,
}

/// What the priorities ask about a capture, or about its hops so far.
///
/// It is one word, so that a search passes it in a register. The low byte counts the victims, and
/// the next bit is set if a king takes them. From the top down, each victim has a bit, set for a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Haul(u64);

impl Haul {
    #[inline]
    pub(crate) const fn new(by_king: bool) -> Self {
        Self((by_king as u64) << 8)
    }

    #[inline]
    pub(crate) const fn and(self, is_king: bool) -> Self {
        Self((self.0 + 1) | ((is_king as u64) << 63) >> (self.pieces() % 32))
    }

    /// With more victims, for a game that does not ask in which order they are taken.
    #[inline]
    pub(crate) const fn and_unordered(self, pieces: u32, kings: u32) -> Self {
        Self((self.0 + pieces as u64) | !(u64::MAX >> kings) >> (self.pieces() % 32))
    }

    #[inline]
    pub(crate) const fn pieces(self) -> usize {
        self.0 as u8 as usize
    }

    /// A number that is higher for the capture that `priorities` prefer.
    #[inline(always)]
    pub(crate) fn rank(self, priorities: &[Priority]) -> u64 {
        priorities.iter().fold(0, |rank, priority| rank << 16 | u64::from(priority.measure(self)))
    }
}

impl Priority {
    /// Higher is better.
    #[inline(always)]
    pub(crate) const fn measure(self, haul: Haul) -> u16 {
        let (pieces, kings) = (haul.pieces() as u16, (haul.0 >> 32).count_ones() as u16);
        match self {
            Self::MostPieces => pieces,
            Self::ByKing => (haul.0 >> 8 & 1) as u16,
            Self::MostKings => kings,
            Self::KingsEarliest => (haul.0 >> 48) as u16,
            Self::HighestValue => 100 * pieces + 99 * kings,
        }
    }
}
