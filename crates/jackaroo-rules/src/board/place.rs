//! The places of the board, as a screen tells them apart.

use game_trait::Player;

use super::cell::{Cell, Marble};

/// A place on the board. Unlike a [`Cell`], it says whose safe zone it is in, and can be a home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Place {
    /// This player's home. The marbles in it are alike.
    Home(Player),
    /// A cell of the track.
    Track(Cell),
    /// A cell of a safe zone.
    Safe {
        /// Whose safe zone it is.
        owner: Player,
        /// `s1` to `s4`.
        cell: Cell,
    },
}

impl From<Marble> for Place {
    fn from(Marble { owner, cell }: Marble) -> Self {
        if cell.is_safe() { Self::Safe { owner, cell } } else { Self::Track(cell) }
    }
}
