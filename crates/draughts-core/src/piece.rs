//! The two sides and their pieces.

use core::fmt;

use game_trait::{Player, Team, Viewer};

/// A side. Black is player and team 0, and White is player and team 1. `!color` is the
/// other side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Color {
    /// Starts at the top of a diagram. It moves first in checkers and in pool.
    #[default]
    Black,
    /// Starts at the bottom of a diagram, and moves first in the other games.
    White,
}

impl Color {
    /// Black, then White.
    pub const ALL: [Self; 2] = [Self::Black, Self::White];

    /// Its letter in a FEN.
    pub(crate) const fn letter(self) -> &'static str {
        match self {
            Self::Black => "B",
            Self::White => "W",
        }
    }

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

impl core::ops::Not for Color {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Black => "Black",
            Self::White => "White",
        })
    }
}

/// A piece on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Piece {
    /// Steps forward, and in Turkish draughts sideways too.
    Man(Color),
    /// Moves backward too, and in most draughts games any distance.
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

/// In Frisian draughts, a king whose steps in a row are being counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(
    feature = "unstable-typescript",
    derive(tsify::Tsify),
    tsify(type_params = "S = Square")
)]
pub struct KingSteps<S> {
    /// Where it stands.
    pub square: S,
    /// How many it has made.
    pub steps: u8,
}
