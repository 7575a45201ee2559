//! Why a game ended.

use game_trait::{Outcome, Player, Team};

use crate::rules::Rules;

/// Why a game ended.
// Stored data holds a variant's position in this list: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Ending {
    /// All the marbles of this team are safe.
    AllSafe(Team),
    /// This player resigned.
    Resignation(Player),
    /// This player ran out of time.
    Timeout(Player),
    /// The game was given up with no result.
    Abandonment,
}

impl Ending {
    /// How the game came out at this table.
    ///
    /// A resignation or a timeout gives the game to the other team. Where three or four play
    /// alone there is no one other, and so no result.
    #[inline]
    pub fn outcome(self, rules: Rules) -> Outcome {
        match self {
            Self::AllSafe(team) => Outcome::Win(team),
            Self::Resignation(loser) | Self::Timeout(loser) if rules.team_count() == 2 => {
                Outcome::Win(Team::new(rules.team_of(loser).number() ^ 1))
            }
            _ => Outcome::NoResult,
        }
    }
}
