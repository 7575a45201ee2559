//! What a search makes of a position.

use alloc::format;
use core::{cmp::Ordering, fmt};

/// How the team to move stands, with the best play that a search found.
///
/// Only an estimate can be wrong. The others are proved at any budget, for the state that was
/// searched, with its history. In a game with secrets, that state is one guess.
///
/// A better score is greater. A draw comes between the estimates of 0 and 1.
///
/// ```
/// use game_trait::search::Score;
///
/// let mut scores = [Score::Win(9), Score::Loss(2), Score::Win(1), Score::Estimate(12)];
/// scores.sort();
/// assert_eq!(scores.map(|score| score.to_string()), ["loss in 2", "+12", "win in 9", "win in 1"]);
/// ```
// Stored data holds a variant's position in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Score {
    /// How far it seems to be ahead, where about 100 is a clear lead, such as a man.
    Estimate(i32),
    /// It can force a win within this many plies.
    Win(u32),
    /// It can be forced to lose within this many plies.
    Loss(u32),
    /// Neither side can force a win.
    Draw,
}

impl Score {
    /// Whether it is a win or a loss.
    pub const fn is_decisive(self) -> bool {
        matches!(self, Self::Win(_) | Self::Loss(_))
    }

    /// Greater for a better score, and equal for a draw and a level estimate.
    pub(super) fn rank(self) -> (i8, i64) {
        match self {
            Self::Win(plies) => (1, -i64::from(plies)),
            Self::Estimate(lead) => (0, lead.into()),
            Self::Draw => (0, 0),
            Self::Loss(plies) => (-1, plies.into()),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.rank(), *self == Self::Draw).cmp(&(other.rank(), *other == Self::Draw))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// `+12`, `win in 9`, `loss in 2` or `draw`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Estimate(lead) => format!("{lead:+}"),
            Self::Win(plies) => format!("win in {plies}"),
            Self::Loss(plies) => format!("loss in {plies}"),
            Self::Draw => "draw".into(),
        })
    }
}
