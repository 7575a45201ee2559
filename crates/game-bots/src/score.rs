//! What a search makes of a position.

use alloc::format;
use core::{cmp::Ordering, fmt};

use crate::value::{Value, WIN};

/// How a team stands with the best play that a search found.
///
/// A better score is greater: a quick win, a slow win, any estimate, a slow loss, a quick loss.
///
/// A win or a loss is proved at any budget, for the state that was searched. In a game with
/// secrets, that state is one guess.
///
/// ```
/// use game_bots::Score;
///
/// let mut scores = [Score::Win(9), Score::Loss(2), Score::Win(1), Score::Estimate(12)];
/// scores.sort();
/// assert_eq!(scores.map(|score| score.to_string()), ["loss in 2", "+12", "win in 9", "win in 1"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Score {
    /// It can force a win within this many plies.
    Win(u32),
    /// It can be forced to lose within this many plies.
    Loss(u32),
    /// The evaluation at the end of the best line. A draw is 0.
    Estimate(i32),
}

impl Score {
    pub(crate) fn of(value: Value) -> Self {
        let plies = (WIN - value.abs()) as u32;
        match i32::try_from(value) {
            Ok(estimate) => Self::Estimate(estimate),
            Err(_) if value > 0 => Self::Win(plies),
            Err(_) => Self::Loss(plies),
        }
    }

    fn value(self) -> Value {
        match self {
            Self::Win(plies) => WIN - Value::from(plies),
            Self::Loss(plies) => Value::from(plies) - WIN,
            Self::Estimate(estimate) => estimate.into(),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        self.value().cmp(&other.value())
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// `win in 9`, `loss in 2` or `+12`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Win(plies) => format!("win in {plies}"),
            Self::Loss(plies) => format!("loss in {plies}"),
            Self::Estimate(estimate) => format!("{estimate:+}"),
        })
    }
}
