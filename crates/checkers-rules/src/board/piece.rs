//! The two sides and their pieces.

use core::ops;

use game_trait::{Player, Team, Viewer};

/// A side. Black is player and team 0, and White is player and team 1. `!color` is the other side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Color {
    /// Starts on 1 to 12, and moves first by default. Often red on a real board.
    #[default]
    Black,
    /// Starts on 21 to 32.
    White,
}

impl Color {
    /// Black, then White.
    pub const ALL: [Self; 2] = [Self::Black, Self::White];

    /// This side's seat.
    #[inline]
    pub const fn player(self) -> Player {
        Player::new(self as u8)
    }

    /// This side's team.
    #[inline]
    pub const fn team(self) -> Team {
        Team::new(self as u8)
    }

    /// The side in this seat, if it is seat 0 or 1.
    #[inline]
    pub fn of_player(player: Player) -> Option<Self> {
        Self::ALL.get(player.index()).copied()
    }

    /// The side that is this team, if it is team 0 or 1.
    #[inline]
    pub fn of_team(team: Team) -> Option<Self> {
        Self::ALL.get(team.index()).copied()
    }
}

/// The view from this side's seat.
impl From<Color> for Viewer {
    fn from(side: Color) -> Self {
        Self::Player(side.player())
    }
}

impl ops::Not for Color {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// A piece on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Piece {
    /// Moves and captures forward only.
    Man(Color),
    /// Moves and captures in all four directions.
    King(Color),
}

impl Piece {
    /// Whose piece it is.
    #[inline]
    pub const fn color(self) -> Color {
        let (Self::Man(color) | Self::King(color)) = self;
        color
    }

    /// Whether it has been crowned.
    #[inline]
    pub const fn is_king(self) -> bool {
        matches!(self, Self::King(_))
    }
}
