//! Who plays, and who watches.

use core::fmt;

use crate::display::pad;

macro_rules! numbered {
    ($(#[$doc:meta])* $name:ident, $noun:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
        pub struct $name(u8);

        impl $name {
            #[doc = concat!("The ", $noun, " with this number, counted from 0.")]
            #[inline]
            pub const fn new(number: u8) -> Self {
                Self(number)
            }

            /// The number, counted from 0.
            #[inline]
            pub const fn number(self) -> u8 {
                self.0
            }

            /// The number, as an index into a list.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                pad(f, format_args!("{} {}", $noun, self.0))
            }
        }
    };
}

numbered! {
    /// A seat at the table.
    Player, "player"
}

numbered! {
    /// The players who win or lose together. Someone who plays alone is a team of one.
    Team, "team"
}

/// Someone who looks at a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Viewer {
    /// Sees what is public, and this seat's secrets.
    Player(Player),
    /// Sees only what is public.
    Spectator,
}

impl From<Player> for Viewer {
    fn from(player: Player) -> Self {
        Self::Player(player)
    }
}
