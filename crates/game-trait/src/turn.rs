//! What happens next, and how a game came out.

use core::fmt;

use crate::display::pad;
use crate::seat::{Player, Team};

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Turn {
    /// This player moves, and has at least one legal move.
    Player(Player),
    /// A deal or a roll is due.
    Chance,
    /// The game has ended.
    Over(Outcome),
}

impl Turn {
    /// The player to move, if there is one.
    #[inline]
    pub const fn player(self) -> Option<Player> {
        match self {
            Self::Player(player) => Some(player),
            _ => None,
        }
    }

    /// The outcome, if the game has ended.
    #[inline]
    pub const fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Over(outcome) => Some(outcome),
            _ => None,
        }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Player(player) => pad(f, format_args!("{player} is to move")),
            Self::Chance => f.pad("a deal or a roll is due"),
            Self::Over(outcome) => pad(f, format_args!("the game is over ({outcome})")),
        }
    }
}

/// How a game came out.
// Stored data holds a variant's position in this list: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Outcome {
    /// This team won.
    Win(Team),
    /// The game was drawn.
    Draw,
    /// The game stopped with neither a winner nor a draw.
    NoResult,
}

impl Outcome {
    /// The team that won, if one did.
    #[inline]
    pub const fn winner(self) -> Option<Team> {
        match self {
            Self::Win(team) => Some(team),
            _ => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(team) => pad(f, format_args!("{team} wins")),
            Self::Draw => f.pad("draw"),
            Self::NoResult => f.pad("no result"),
        }
    }
}
