//! The endings that are declared, and not reached on the board.

use crate::seat::Player;

/// An ending that someone declares.
// Stored data holds a variant's position in this list: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Stop {
    /// This player gives up.
    Resignation(Player),
    /// This player's time has run out. The caller keeps the clock.
    Timeout(Player),
    /// The game is given up with no result.
    Abandonment,
    /// The players agree a draw.
    Agreement,
    /// An arbiter decides against this player, or with none on a draw.
    Adjudication(Option<Player>),
}

impl Stop {
    /// The player who loses by it, if one does.
    pub const fn loser(self) -> Option<Player> {
        match self {
            Self::Resignation(player) | Self::Timeout(player) => Some(player),
            Self::Adjudication(loser) => loser,
            Self::Abandonment | Self::Agreement => None,
        }
    }
}

/// Why a [`Stop`] was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum StopError {
    /// The game has already ended.
    #[error("the game is over")]
    GameOver,
    /// This player has no seat.
    #[error("there is no {0}")]
    NoSuchPlayer(Player),
    /// The game has no such ending, as Jackaroo has no draw.
    #[error("this game cannot end in that way")]
    NoSuchEnding,
}
