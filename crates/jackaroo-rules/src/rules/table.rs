//! The table: who plays, in which mode, under which house rules.

use game_trait::Player;

use super::builder::RulesBuilder;
use super::house_rule::HouseRule;
use super::kind::Kind;
use super::seats::Seating;
use super::uses::Powers;
use super::values::{JackSwaps, RoundSizes};
use crate::board::{Cell, Track};

/// The two modes, which differ only in the King, the 5 and the 10.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// A King only fields, and a 5 and a 10 only move.
    #[default]
    Normal,
    /// A King may sweep 13 cells, a 5 may move anyone's marble, and a 10 may force a burn.
    Complex,
}

/// The rules of a table. The default is four players, normal mode and no house rules.
///
/// The text form is the number of players, `n` or `c`, then each house rule after a `+`.
///
/// ```
/// use jackaroo_rules::{HouseRule, Mode, Rules};
///
/// let rules = Rules::builder().player_count(2).mode(Mode::Complex).house(HouseRule::Fold).build()?;
/// assert_eq!("2c+fold".parse(), Ok(rules));
/// # Ok::<(), jackaroo_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(super) players: u8,
    pub(super) mode: Mode,
    pub(crate) track: Track,
    pub(super) jack: JackSwaps,
    pub(super) round_sizes: RoundSizes,
    /// The [`HouseRule::bit`] of each rule that departs from the standard.
    pub(super) departures: u32,
    // The rest follows from the above, and is worked out once for the sake of every turn.
    pub(super) kind: Kind,
    pub(super) seating: Seating,
    pub(super) powers: Powers,
}

impl Rules {
    /// A table with no house rule. `players` is 2 to 4.
    #[inline]
    pub(crate) const fn standard(players: u8, mode: Mode) -> Self {
        let (track, jack, round_sizes) = (Track::STANDARD, JackSwaps::Own, RoundSizes::STANDARD);
        Self {
            players,
            mode,
            track,
            jack,
            round_sizes,
            departures: 0,
            kind: 0,
            seating: Seating::NONE,
            powers: Powers::NONE,
        }
        .derived()
    }

    /// Starts from the default rules.
    pub fn builder() -> RulesBuilder {
        RulesBuilder::default()
    }

    /// Two, three or four.
    #[inline]
    pub const fn player_count(self) -> usize {
        self.players as usize
    }

    /// The players, clockwise from 0.
    #[inline]
    pub fn players(self) -> impl ExactSizeIterator<Item = Player> + Clone {
        (0..self.players).map(Player::new)
    }

    /// Normal or complex.
    #[inline]
    pub const fn mode(self) -> Mode {
        self.mode
    }

    /// How many cells the track has.
    #[inline]
    pub const fn track_length(self) -> usize {
        self.track.length as usize
    }

    /// The cells of the track, clockwise from 0.
    pub fn track(self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        (0..self.track.length).map(Cell)
    }

    /// Whether `rule` holds, with that value if it has one.
    #[inline]
    pub fn has(self, rule: HouseRule) -> bool {
        match rule {
            HouseRule::Track(length) => self.track.length == length,
            HouseRule::Branch(gap) => self.track.branch_gap == gap,
            HouseRule::Blockade(blockade) => self.track.blockade == blockade,
            HouseRule::Deal(sizes) => self.round_sizes == sizes,
            HouseRule::Jack(swaps) => self.jack == swaps,
            switch => self.departs(switch),
        }
    }

    /// Whether the option of `rule` departs from the standard, whatever the value in `rule`.
    #[inline]
    pub(super) const fn departs(self, rule: HouseRule) -> bool {
        self.departures & rule.bit() != 0
    }

    /// With all that the options imply.
    #[inline]
    pub(super) const fn derived(self) -> Self {
        Self {
            kind: self.find_kind(),
            seating: Seating::of(self),
            powers: Powers::of(self),
            ..self
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::standard(4, Mode::Normal)
    }
}
