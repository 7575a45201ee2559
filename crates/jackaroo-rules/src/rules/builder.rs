//! Choosing rules, and validating the choice.

use game_trait::Excerpt;

use super::{Mode, Rules};
use crate::track::Track;
use crate::{Cell, HouseRule};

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
