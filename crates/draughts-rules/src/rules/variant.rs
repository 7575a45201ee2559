//! The twelve games.

use super::definition::Definition;
use super::games;
use super::options::Rules;
use super::priority::Priority;
use crate::board::{Board, Color};

macro_rules! variants {
    ($($(#[$doc:meta])* $variant:ident = $definition:ident,)+) => {
        /// A draughts game. The text form is its name in lower case.
        ///
        /// ```
        /// use draughts_rules::Variant;
        ///
        /// assert_eq!("russian".parse(), Ok(Variant::Russian));
        /// assert_eq!("40".parse(), Ok(Variant::Frisian)); // Its number in PDN.
        /// ```
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Variant {
            #[default]
            $($(#[$doc])* $variant,)+
        }

        impl Variant {
            /// Every game, in the order of their PDN numbers.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            #[inline]
            pub(crate) const fn definition(self) -> &'static Definition {
                const DEFINITIONS: &[Definition] = &[$(games::$definition),+];
                &DEFINITIONS[self as usize]
            }
        }

        impl Rules {$(
            #[doc = concat!("[`Variant::", stringify!($variant), "`], with all its draws.")]
            pub const $definition: Self = Self::new(Variant::$variant);
        )+}
    };
}

variants! {
    /// 10×10, with flying kings and men that take backward. The longest capture is forced.
    International = INTERNATIONAL,
    /// Checkers: 8×8, with short kings, and men that take forward only.
    English = ENGLISH,
    /// As English on a mirrored board, but the best capture is forced, and a man never takes a king.
    Italian = ITALIAN,
    /// American pool checkers: 8×8, with flying kings, men that take backward, and any capture.
    Pool = POOL,
    /// 8×8 and mirrored, with flying kings, and men that take forward only.
    Spanish = SPANISH,
    /// As pool, but a man that touches the far row goes on capturing as a king.
    Russian = RUSSIAN,
    /// The international moves on 8×8.
    Brazilian = BRAZILIAN,
    /// The international game on 12×12.
    Canadian = CANADIAN,
    /// The Spanish game under its other name.
    Portuguese = PORTUGUESE,
    /// 8×8, with flying kings that must capture before men, which take forward only.
    Czech = CZECH,
    /// Dama: all 64 squares, with moves along ranks and files.
    Turkish = TURKISH,
    /// 10×10, with captures along ranks and files too.
    Frisian = FRISIAN,
}

impl Variant {
    /// The game with this number in PDN's `GameType` tag.
    pub(crate) fn from_game_type(number: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|variant| variant.definition().game_type == number)
    }

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        self.definition().name
    }

    /// The board that it is played on.
    #[inline]
    pub const fn board(self) -> Board {
        self.definition().board
    }

    /// The side that starts.
    pub const fn first_to_move(self) -> Color {
        self.definition().first_to_move
    }

    /// How many men each side starts with. No side may have more pieces.
    pub const fn men_per_side(self) -> usize {
        self.definition().starting_squares(Color::White).count_ones() as usize
    }

    /// What decides which capture is forced, most important first. Empty if any will do.
    /// What makes one capture better than another, from the first that counts.
    pub const fn priorities(self) -> &'static [Priority] {
        self.definition().priorities
    }
}
