//! Why rules were refused.

use game_support::Joined;
use game_trait::Excerpt;

use super::house_rule::HouseRule;
use super::option::HouseOption;

/// Why rules were refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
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
        "there is no house rule {0}: the rules are {all}",
        all = Joined(HouseOption::all(), ", ")
    )]
    UnknownHouseRule(Excerpt),
    /// This rule is on or off, and was given a value.
    #[error("`{0}` takes no value")]
    TakesNoValue(HouseRule),
    /// The text gives this rule a second time, with the same value or another.
    #[error("`{0}` repeats a house rule that is already given")]
    Repeated(HouseRule),
    /// The sizes of the rounds are out of range.
    #[error("`deal` takes one to three sizes from 2 to 6, as in 4-4-5, or `standard`")]
    Deal,
    /// The kind of Jack is unknown.
    #[error("`jack` takes `own`, `rivals` or `any`")]
    Jack,
}
