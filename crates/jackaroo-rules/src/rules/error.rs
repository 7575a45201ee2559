//! Why rules were refused.

use game_trait::Excerpt;

use super::house_rule::HouseRule;

/// Why rules were refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum RulesError {
    /// The text does not start with a number of players and a mode.
    UnknownTable(Excerpt),
    /// The number of players is out of range.
    Players,
    /// The track's length is out of range.
    Track,
    /// The branch's distance from the base is out of range.
    Branch,
    /// The kind of blockade is unknown.
    Blockade,
    /// There is no house rule of this name.
    UnknownHouseRule(Excerpt),
    /// This rule is on or off, and was given a value.
    TakesNoValue(HouseRule),
    /// The text gives this rule a second time, with the same value or another.
    Repeated(HouseRule),
    /// The sizes of the rounds are out of range.
    Deal,
    /// The kind of Jack is unknown.
    Jack,
}
