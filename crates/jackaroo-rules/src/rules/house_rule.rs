//! The ways in which a table may differ from the standard game.

use crate::board::Blockade;

/// One option of a table. The text form is `name` or `name=value`.
///
/// ```
/// use jackaroo_rules::{HouseRule, Rules};
///
/// let rules = Rules::builder().house("track=72".parse()?).house(HouseRule::Lap).build()?;
/// assert_eq!(rules.to_string(), "4n+track=72+lap");
/// # Ok::<(), jackaroo_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseRule {
    /// `track=N`: the track has this many cells, a multiple of 4 from 64 to 100. The standard is 76.
    Track(u8),
    /// `branch=N`: the safe zone branches off 1 or 2 cells before the base. The standard is 2.
    Branch(u8),
    /// `blockade=same|any|off`: which neighbours protect the front one.
    Blockade(Blockade),
    /// `pass-own`: on the track a marble may pass its own colour, unless that marble is protected.
    PassOwn,
    /// `lap`: a marble that cannot enter its safe zone with this count goes on round the track.
    Lap,
    /// `fold`: a player with no legal play throws the whole hand, and sits out until the next deal.
    Fold,
    /// `five-enters`: a complex 5 takes an opponent's marble into its safe zone too.
    FiveEnters,
    /// `king-kills-own`: a complex King may also sweep unprotected marbles of its own colour.
    KingKillsOwn,
    /// `queen-burns`: a Queen may make the next player burn a card.
    QueenBurns,
    /// `red-jack`: a red Jack moves 11, and only a black Jack swaps.
    RedJack,
}

impl HouseRule {
    /// The rules that are simply on or off, in the order in which they are written.
    pub(crate) const SWITCHES: [Self; 7] = [
        Self::PassOwn,
        Self::Lap,
        Self::Fold,
        Self::FiveEnters,
        Self::KingKillsOwn,
        Self::QueenBurns,
        Self::RedJack,
    ];

    /// A bit of its own, which it shares with the same rule at other values.
    #[inline]
    pub(crate) const fn bit(self) -> u16 {
        1 << self.index_and_name().0
    }

    #[inline]
    pub(crate) const fn index_and_name(self) -> (u8, &'static str) {
        match self {
            Self::Track(_) => (0, "track"),
            Self::Branch(_) => (1, "branch"),
            Self::Blockade(_) => (2, "blockade"),
            Self::PassOwn => (3, "pass-own"),
            Self::Lap => (4, "lap"),
            Self::Fold => (5, "fold"),
            Self::FiveEnters => (6, "five-enters"),
            Self::KingKillsOwn => (7, "king-kills-own"),
            Self::QueenBurns => (8, "queen-burns"),
            Self::RedJack => (9, "red-jack"),
        }
    }
}
