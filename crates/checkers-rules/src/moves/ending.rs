//! Why a game ended.

use draughts_core::BoardEnding;
use game_trait::{Outcome, Stop};

use crate::board::Color;

/// Why a game ended. A variant that names a side names the loser.
// Stored data holds a variant's position in this list: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Ending {
    /// This side has no piece left.
    NoPieces(Color),
    /// This side is to move, and cannot.
    Blocked(Color),
    /// This side resigned.
    Resignation(Color),
    /// This side ran out of time.
    Timeout(Color),
    /// The game was given up with no result.
    Abandonment,
    /// The players agreed a draw.
    Agreement,
    /// A position occurred for the third time.
    Repetition,
    /// [`NO_PROGRESS_PLIES`](crate::Rules::NO_PROGRESS_PLIES) went by without a capture, a huff or
    /// a man's move.
    NoProgress,
    /// This side was declared the loser, or with none the game a draw, for any other reason: an
    /// arbiter's decision, a forfeit, or a player who left.
    Adjudication(Option<Color>),
}

impl Ending {
    /// The side that won, if one did.
    #[inline]
    pub fn winner(self) -> Option<Color> {
        self.outcome().winner().and_then(Color::of_team)
    }

    /// How the game came out.
    #[inline]
    pub fn outcome(self) -> Outcome {
        match self {
            Self::NoPieces(loser)
            | Self::Blocked(loser)
            | Self::Resignation(loser)
            | Self::Timeout(loser)
            | Self::Adjudication(Some(loser)) => Outcome::Win((!loser).team()),
            Self::Agreement | Self::Repetition | Self::NoProgress | Self::Adjudication(None) => {
                Outcome::Draw
            }
            Self::Abandonment => Outcome::NoResult,
        }
    }
}

impl BoardEnding for Ending {
    #[inline]
    fn outcome(self) -> Outcome {
        self.outcome()
    }

    fn declared_by(why: Stop) -> Option<Self> {
        let loser = why.loser().and_then(Color::of_player);
        match why {
            Stop::Resignation(_) => loser.map(Self::Resignation),
            Stop::Timeout(_) => loser.map(Self::Timeout),
            Stop::Agreement => Some(Self::Agreement),
            Stop::Adjudication(_) => Some(Self::Adjudication(loser)),
            Stop::Abandonment => Some(Self::Abandonment),
        }
    }
}
