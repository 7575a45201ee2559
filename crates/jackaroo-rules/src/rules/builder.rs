//! Choosing rules, and validating the choice.

use super::error::RulesError;
use super::house_rule::HouseRule;
use super::table::{Mode, Rules};
use crate::board::{Cell, Track};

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
            HouseRule::Deal(sizes) => rules.round_sizes = sizes,
            HouseRule::Jack(swaps) => rules.jack = swaps,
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
        } else if !matches!(length, Track::MIN_LENGTH..=Cell::MAX_TRACK_LENGTH)
            || !length.is_multiple_of(4)
        {
            Err(RulesError::Track)
        } else if !matches!(branch_gap, 1..=Track::MAX_BRANCH_GAP) {
            Err(RulesError::Branch)
        } else {
            Ok(self.0.derived())
        }
    }
}

/// Starts from these rules.
impl From<Rules> for RulesBuilder {
    fn from(rules: Rules) -> Self {
        Self(rules)
    }
}
