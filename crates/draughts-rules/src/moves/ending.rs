//! Why a game ended.

use draughts_core::BoardEnding;
use game_trait::{Outcome, Stop};

use crate::board::Color;
use crate::rules::Endgame;

/// Why a game ended.
// Stored data holds a variant's position in this list: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Ending {
    /// This side has no piece left, and loses.
    NoPieces(Color),
    /// This side is to move and cannot, and loses.
    Blocked(Color),
    /// This side resigned.
    Resignation(Color),
    /// This side ran out of time.
    Timeout(Color),
    /// The game was given up with no result.
    Abandonment,
    /// The players agreed a draw.
    Agreement,
    /// A position occurred for the third time, or in Italian the fourth.
    Repetition,
    /// Too many plies for this game went by without a capture or a man's step forward.
    NoProgress,
    /// This ending lasted as long as the game allows, and is a draw.
    Endgame(Endgame),
    /// Under giveaway, this side has no piece or no move, and wins.
    WonGiveaway(Color),
    /// Under breakthrough, this side has a king, and wins.
    WonBreakthrough(Color),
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
            Self::WonGiveaway(winner) | Self::WonBreakthrough(winner) => {
                Outcome::Win(winner.team())
            }
            Self::Agreement
            | Self::Repetition
            | Self::NoProgress
            | Self::Endgame(_)
            | Self::Adjudication(None) => Outcome::Draw,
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
