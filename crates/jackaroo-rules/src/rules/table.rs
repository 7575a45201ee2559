//! The table: who plays, in which mode, under which house rules.

use game_trait::{Player, Team};

use super::builder::RulesBuilder;
use super::house_rule::HouseRule;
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
    /// The [`HouseRule::bit`] of each rule that departs from the standard.
    pub(super) departures: u16,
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
