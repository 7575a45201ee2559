//! The table: who plays, in which mode, under which house rules.

use core::{fmt, str::FromStr};

use game_trait::{Excerpt, Player, Team, support::Lenient};

use crate::track::Track;
use crate::{Cell, HouseRule};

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
    players: u8,
    mode: Mode,
    pub(crate) track: Track,
    /// The [`HouseRule::bit`] of each rule that departs from the standard.
    departures: u16,
}

impl Rules {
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

    /// Two with four players. Otherwise everyone plays alone.
    #[inline]
    pub const fn team_count(self) -> usize {
        if self.players == 3 { 3 } else { 2 }
    }

    /// The team that `player` is on. With four players, 0 and 2 are team 0.
    #[inline]
    pub const fn team_of(self, player: Player) -> Team {
        Team::new(if self.players == 4 { player.number() % 2 } else { player.number() })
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

    /// The cell where the marbles of `player` enter the track. `None` if there is no such player.
    pub fn base(self, player: Player) -> Option<Cell> {
        self.seats(player).then(|| self.base_of(player))
    }

    /// The last track cell before the safe zone of `player`. `None` if there is no such player.
    pub fn branch(self, player: Player) -> Option<Cell> {
        self.base(player).map(|base| self.track.branch(base))
    }

    /// Whether `rule` holds, with that value if it has one.
    #[inline]
    pub fn has(self, rule: HouseRule) -> bool {
        match rule {
            HouseRule::Track(length) => self.track.length == length,
            HouseRule::Branch(gap) => self.track.branch_gap == gap,
            HouseRule::Blockade(blockade) => self.track.blockade == blockade,
            switch => self.departures & switch.bit() != 0,
        }
    }

    /// The rules in which this table departs from the standard.
    pub fn house_rules(self) -> impl Iterator<Item = HouseRule> + Clone {
        let Track { length, branch_gap, blockade } = self.track;
        let valued = [
            HouseRule::Track(length),
            HouseRule::Branch(branch_gap),
            HouseRule::Blockade(blockade),
        ];
        valued
            .into_iter()
            .chain(HouseRule::SWITCHES)
            .filter(move |rule| self.departures & rule.bit() != 0)
    }

    /// Whether a house rule is on that the bit masks cannot express, and only the referee knows.
    #[inline(always)]
    pub(crate) fn needs_referee(self) -> bool {
        use HouseRule::{KingKillsOwn, Lap, PassOwn, RedJack};
        self.departures & (PassOwn.bit() | Lap.bit() | KingKillsOwn.bit() | RedJack.bit()) != 0
    }

    /// These rules, if they have no house rule, in a form where the compiler knows the geometry.
    /// Code that is inlined on them pays nothing for the options.
    #[inline(always)]
    pub(crate) const fn as_standard(&self) -> Option<Self> {
        let (players, mode) = (self.players, self.mode);
        if self.departures == 0 {
            Some(Self { players, mode, track: Track::STANDARD, departures: 0 })
        } else {
            None
        }
    }

    /// As [`as_standard`](Self::as_standard), for four players.
    #[inline(always)]
    pub(crate) const fn as_standard_four(&self) -> Option<Self> {
        match self.as_standard() {
            Some(rules) if rules.players == 4 => Some(Self { players: 4, ..rules }),
            _ => None,
        }
    }

    #[inline]
    pub(crate) const fn seats(self, player: Player) -> bool {
        player.number() < self.players
    }

    /// Two players sit opposite each other.
    #[inline(always)]
    pub(crate) const fn base_of(self, player: Player) -> Cell {
        self.track.base(if self.players == 2 && player.number() == 1 { 2 } else { player.number() })
    }

    #[inline(always)]
    pub(crate) const fn left_of(self, player: Player) -> Player {
        let next = player.number() + 1;
        Player::new(if next < self.players { next } else { 0 })
    }

    /// Everyone once, starting at the left of `player`, who comes last.
    pub(crate) fn round_from_left_of(self, player: Player) -> impl Iterator<Item = Player> + Clone {
        let next = move |&player: &Player| Some(self.left_of(player));
        core::iter::successors(next(&player), next).take(self.player_count())
    }

    #[inline(always)]
    pub(crate) const fn partner_of(self, player: Player) -> Option<Player> {
        if self.players == 4 { Some(Player::new(player.number() ^ 2)) } else { None }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { players: 4, mode: Mode::Normal, track: Track::STANDARD, departures: 0 }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.players, if self.mode == Mode::Complex { 'c' } else { 'n' })?;
        self.house_rules().try_for_each(|rule| write!(f, "+{rule}"))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut parts = text.split('+').map(Lenient::trimmed);
        let table = parts.next().unwrap_or_default();
        let with_mode =
            |(letters, mode)| Some((table.strip_suffix::<[char; 2]>(letters)?.number()?, mode));
        let modes = [(['n', 'N'], Mode::Normal), (['c', 'C'], Mode::Complex)];
        let (players, mode) = modes
            .into_iter()
            .find_map(with_mode)
            .ok_or(RulesError::UnknownTable(Excerpt::new(table)))?;

        let (mut builder, mut given) = (Self::builder().player_count(players.into()).mode(mode), 0);
        for part in parts {
            let rule: HouseRule = part.parse()?;
            if given & rule.bit() != 0 {
                return Err(RulesError::Repeated(rule));
            }
            given |= rule.bit();
            builder = builder.house(rule);
        }
        builder.build()
    }
}

/// Rules being chosen. [`build`](Self::build) validates them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct RulesBuilder(Rules);

impl RulesBuilder {
    /// Seats two, three or four players.
    pub fn player_count(self, count: usize) -> Self {
        Self(Rules { players: count.try_into().unwrap_or(u8::MAX), ..self.0 })
    }

    /// Plays in this mode.
    pub const fn mode(self, mode: Mode) -> Self {
        Self(Rules { mode, ..self.0 })
    }

    /// Adds a house rule, in place of an earlier value of the same rule.
    pub fn house(self, rule: HouseRule) -> Self {
        let Self(mut rules) = self;
        match rule {
            HouseRule::Track(length) => rules.track.length = length,
            HouseRule::Branch(gap) => rules.track.branch_gap = gap,
            HouseRule::Blockade(blockade) => rules.track.blockade = blockade,
            _ => {}
        }
        rules.departures &= !rule.bit();
        if !Rules::default().has(rule) {
            rules.departures |= rule.bit();
        }
        Self(rules)
    }

    /// The rules chosen.
    ///
    /// # Errors
    /// A value is out of range.
    pub const fn build(self) -> Result<Rules, RulesError> {
        let Track { length, branch_gap, .. } = self.0.track;
        if !matches!(self.0.players, 2..=4) {
            Err(RulesError::Players)
        } else if !matches!(length, 64..=Cell::LONGEST_TRACK) || !length.is_multiple_of(4) {
            Err(RulesError::Track)
        } else if !matches!(branch_gap, 1..=2) {
            Err(RulesError::Branch)
        } else {
            Ok(self.0)
        }
    }
}

/// Starts from these rules.
impl From<Rules> for RulesBuilder {
    fn from(rules: Rules) -> Self {
        Self(rules)
    }
}

/// Why rules were refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The text does not start with a number of players and a mode.
    #[error("{0} is not a table: write the number of players, then n or c, as in 4n")]
    UnknownTable(Excerpt),
    /// The number of players is out of range.
    #[error("a table seats 2 to 4 players")]
    Players,
    /// The track's length is out of range.
    #[error("`track` takes a multiple of 4 from 64 to 100")]
    Track,
    /// The branch's distance from the base is out of range.
    #[error("`branch` takes 1 or 2")]
    Branch,
    /// The kind of blockade is unknown.
    #[error("`blockade` takes `same`, `any` or `off`")]
    Blockade,
    /// There is no house rule of this name.
    #[error(
        "there is no house rule {0}: the rules are track=N, branch=N, blockade=any|off, pass-own, \
         lap, fold, five-enters, king-kills-own, queen-burns and red-jack"
    )]
    UnknownHouseRule(Excerpt),
    /// This rule is on or off, and was given a value.
    #[error("`{0}` takes no value")]
    TakesNoValue(HouseRule),
    /// The text gives this rule a second time.
    #[error("`{0}` repeats a house rule that is already given")]
    Repeated(HouseRule),
}
