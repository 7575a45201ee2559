//! How strong an opponent is.

/// How strong an opponent is, in any game. The text form is `level1` to `level5`.
///
/// ```
/// use game_bots::Level;
///
/// assert_eq!("level3".parse(), Ok(Level::Three));
/// assert_eq!(Level::new(5).map(|level| level.to_string()).as_deref(), Some("level5"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// For children. It plays to win, but misjudges much.
    One,
    /// For beginners.
    Two,
    /// For casual players.
    Three,
    /// For regular players.
    Four,
    /// The strongest. It thinks for a few hundredths of a second.
    Five,
}

impl Level {
    /// The level that plays best, and so makes a hint.
    pub const STRONGEST: Self = Self::Five;

    /// From the weakest to the strongest.
    pub const ALL: [Self; 5] = [Self::One, Self::Two, Self::Three, Self::Four, Self::Five];

    /// The level with this number, from 1 to 5.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=5) { Some(Self::ALL[number as usize - 1]) } else { None }
    }

    /// Its number, from 1 to 5.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}
