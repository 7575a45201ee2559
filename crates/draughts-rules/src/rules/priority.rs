//! Which capture is forced when there are several.

/// One way in which a game prefers a capture to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Haul {
    pub(crate) pieces: u8,
    /// One bit for each victim, set for a king, with the last victim lowest.
    pub(crate) kings: u32,
    pub(crate) by_king: bool,
}

impl Haul {
    #[inline]
    pub(crate) const fn new(by_king: bool) -> Self {
        Self { pieces: 0, kings: 0, by_king }
    }

    #[inline]
    pub(crate) const fn and(self, is_king: bool) -> Self {
        Self { pieces: self.pieces + 1, kings: self.kings << 1 | is_king as u32, ..self }
    }

    /// A number that is higher for the capture that `priorities` prefer.
    #[inline]
    pub(crate) fn rank(self, priorities: &[Priority]) -> u64 {
        priorities.iter().fold(0, |rank, priority| rank << 16 | u64::from(priority.measure(self)))
    }
}

impl Priority {
    /// Higher is better.
    #[inline]
    pub(crate) const fn measure(self, haul: Haul) -> u16 {
        match self {
            Self::MostPieces => haul.pieces as u16,
            Self::ByKing => haul.by_king as u16,
            Self::MostKings => haul.kings.count_ones() as u16,
            // The patterns of bits compare as numbers, as `MostPieces` has made them equally long.
            Self::KingsEarliest => haul.kings as u16,
            Self::HighestValue => 100 * haul.pieces as u16 + 99 * haul.kings.count_ones() as u16,
        }
    }

    /// Whether it tells a captured king from a captured man.
    #[inline]
    pub(crate) const fn weighs_kings(self) -> bool {
        !matches!(self, Self::MostPieces | Self::ByKing)
    }
}
