//! The two sides and the pieces of checkers and draughts.

/// Declares `Color` and `Piece`, given the documentation of their variants.
#[macro_export]
macro_rules! colors_and_pieces {
    (
        $(#[$black:meta])* Black,
        $(#[$white:meta])* White,
        $(#[$man:meta])* Man,
        $(#[$king:meta])* King,
    ) => {
        /// A side. Black is player and team 0, and White is player and team 1. `!color` is the
        /// other side.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
        pub enum Color {
            $(#[$black])*
            #[default]
            Black,
            $(#[$white])*
            White,
        }

        impl Color {
            /// Black, then White.
            pub const ALL: [Self; 2] = [Self::Black, Self::White];

            /// This side's seat.
            #[inline]
            pub const fn player(self) -> game_trait::Player {
                game_trait::Player::new(self as u8)
            }

            /// This side's team.
            #[inline]
            pub const fn team(self) -> game_trait::Team {
                game_trait::Team::new(self as u8)
            }

            /// The side in this seat, if it is seat 0 or 1.
            #[inline]
            pub fn of_player(player: game_trait::Player) -> Option<Self> {
                Self::ALL.get(player.index()).copied()
            }

            /// The side that is this team, if it is team 0 or 1.
            #[inline]
            pub fn of_team(team: game_trait::Team) -> Option<Self> {
                Self::ALL.get(team.index()).copied()
            }
        }

        /// The view from this side's seat.
        impl From<Color> for game_trait::Viewer {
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

        impl core::fmt::Display for Color {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(match self {
                    Self::Black => "Black",
                    Self::White => "White",
                })
            }
        }

        /// A piece on the board.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
        pub enum Piece {
            $(#[$man])*
            Man(Color),
            $(#[$king])*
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
    };
}
