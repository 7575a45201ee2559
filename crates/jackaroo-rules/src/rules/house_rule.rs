//! The ways in which a table may differ from the standard game.

use super::values::{JackSwaps, RoundSizes};
use crate::board::{Blockade, Track};

/// Declares [`HouseRule`] and its [`DESCRIPTIONS`] from one list. A row is the variant, its standard
/// value if it takes one, its name, its group and its summary.
macro_rules! house_rules {
    ($($variant:ident $(($type:ty = $standard:expr))?, $name:literal, $group:ident, $summary:literal;)+) => {
        /// One option of a table, with its value. The text form is `name` or `name=value`.
        /// [`HouseOption`](crate::HouseOption) lists them all.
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
            $(#[doc = concat!("`", $name, "`: ", $summary)] $variant $(($type))?,)+
        }

        impl HouseRule {
            /// Its row in [`DESCRIPTIONS`].
            #[inline]
            pub(super) const fn row(self) -> u8 {
                enum Row { $($variant),+ }
                match self { $(Self::$variant { .. } => Row::$variant as u8),+ }
            }
        }

        pub(super) const DESCRIPTIONS: &[Description] = &[$(Description {
            rule: HouseRule::$variant $(($standard))?,
            name: $name,
            group: OptionGroup::$group,
            summary: $summary,
        }),+];
    };
}

// A table's text gives its options in this order, and stored cursors hash that text: add new ones
// at the end.
house_rules! {
    Track(u8 = Track::STANDARD.length), "track", Movement,
        "The track has this many cells, a multiple of 4 from 64 to 100.";
    Branch(u8 = Track::STANDARD.branch_gap), "branch", Movement,
        "The safe zone leaves the track this many cells before the base.";
    Blockade(Blockade = Track::STANDARD.blockade), "blockade", Movement,
        "Two neighbours protect the front one if they share a colour, always, or never.";
    PassOwn, "pass-own", Movement,
        "On the track a marble may pass its own colour, if that is unprotected.";
    Lap, "lap", Movement,
        "A marble that cannot enter its safe zone with this count goes on round the track.";
    Fold, "fold", Dealing,
        "A player with no play throws the whole hand, and sits out until the next deal.";
    FiveEnters, "five-enters", Cards,
        "A 5 that pushes takes an opponent's marble into its safe zone too.";
    KingKillsOwn, "king-kills-own", Cards,
        "A King that sweeps also kills its own colour, if that is unprotected.";
    QueenBurns, "queen-burns", Cards,
        "A Queen may make the next player burn a card.";
    RedJack, "red-jack", Cards,
        "A red Jack goes 11, and only a black Jack swaps.";
    KeepOrder, "keep-order", Movement,
        "A swap or a 4 may not change the order of your marbles.";
    NoBaseSwap, "no-base-swap", Cards,
        "A Jack cannot take another colour's marble off any player's base.";
    KingSweeps, "king-sweeps", Cards,
        "In normal mode too, a King may go 13 and kill all on the way.";
    FivePushes, "five-pushes", Cards,
        "In normal mode too, a 5 may move anyone's marble.";
    TenBurns, "ten-burns", Cards,
        "In normal mode too, a 10 may make the next player burn a card.";
    Deal(RoundSizes = RoundSizes::STANDARD), "deal", Dealing,
        "Rounds deal this many cards each: one to three sizes from 2 to 6, in turn.";
    PassOne, "pass-one", Movement,
        "A marble passes at most one marble.";
    LowAce, "low-ace", Cards,
        "The Ace has no 11.";
    KillOwn, "kill-own", Movement,
        "On the track a marble may land on its own colour, if that is unprotected, and kills it.";
    ShutGate, "shut-gate", Movement,
        "A marble on the last cell before a safe zone bars the way in.";
    NoTeams, "no-teams", Seats,
        "Four players each play alone.";
    PlayRight, "play-right", Seats,
        "The deal and the turn pass to the right. Marbles still go clockwise.";
    Jack(JackSwaps = JackSwaps::Own), "jack", Cards,
        "A Jack swaps your marble with anyone's, yours with a rival's only, or any two.";
    RedQueenBurns, "red-queen-burns", Cards,
        "A red Queen may make the next player burn a card.";
    HeadStart, "head-start", Seats,
        "Each player starts with one marble on the base.";
}

impl HouseRule {
    /// A bit of its own, which it shares with the same rule at other values.
    #[inline]
    pub(crate) const fn bit(self) -> u32 {
        1 << self.row()
    }

    pub(super) const fn bits(rules: &[Self]) -> u32 {
        if let [first, rest @ ..] = rules { first.bit() | Self::bits(rest) } else { 0 }
    }
}

pub(super) struct Description {
    /// The switch, or else the rule at its standard value.
    pub(super) rule: HouseRule,
    pub(super) name: &'static str,
    pub(super) group: OptionGroup,
    pub(super) summary: &'static str,
}

/// What an option is about, for the sections of a settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum OptionGroup {
    /// What a card can do.
    Cards,
    /// The track, and how marbles meet on it.
    Movement,
    /// Teams, the order of play and the start.
    Seats,
    /// Hands and rounds.
    Dealing,
}
