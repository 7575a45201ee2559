//! One dark square.

use game_trait::Excerpt;

/// One of the 32 dark squares. Black starts on 1 to 12 and White on 21 to 32.
///
/// ```
/// use checkers_rules::Square;
///
/// let square: Square = "c3".parse()?;
/// assert_eq!(Some(square), Square::new(11));
/// assert_eq!(Some(square), Square::at(2, 5));
/// # Ok::<(), checkers_rules::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// Squares 1 to 32.
    pub const ALL: [Self; 32] = game_support::table!(Self(0), |index| Self(index as u8));

    /// The square with this number, from 1 to 32.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        if 1 <= number && number <= 32 { Some(Self(number - 1)) } else { None }
    }

    /// The square in this [`row`](Self::row) and [`column`](Self::column). `None` for a light
    /// square, or off the board.
    #[inline]
    pub const fn at(row: u8, column: u8) -> Option<Self> {
        let dark = row < 8 && column < 8 && (row + column) % 2 == 1;
        if dark { Some(Self(4 * row + column / 2)) } else { None }
    }

    /// The number, from 1 to 32.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The row, from 0 (squares 1 to 4, Black's back row) to 7.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / 4
    }

    /// The column, from 0 (squares 5, 13, 21 and 29) to 7.
    #[inline]
    pub const fn column(self) -> u8 {
        2 * (self.0 % 4) + 1 - self.row() % 2
    }

    /// The place in [`ALL`](Self::ALL), from 0 to 31: one less than the number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A text that names no square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[error("there is no square {0}: squares are 1 to 32, or the dark ones of a1 to h8")]
pub struct ParseSquareError(pub(crate) Excerpt);

impl ParseSquareError {
    /// The text that was given.
    pub const fn text(&self) -> Excerpt {
        self.0
    }
}
