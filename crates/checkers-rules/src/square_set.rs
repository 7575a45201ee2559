//! Sets of squares.

use core::fmt;

use game_support::write_joined;

use crate::Square;
use crate::layout::{Bits, bit_of, each_bit, square_of};

/// A set of squares. It iterates in ascending order.
///
/// ```
/// use checkers_rules::{Color, Position};
///
/// let position = Position::default();
/// let stuck = position.pieces(Color::Black) - position.legal_moves().movable_pieces();
/// assert_eq!(stuck.to_string(), "1,2,3,4,5,6,7,8");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(pub(crate) Bits);

impl SquareSet {
    /// No square.
    pub const EMPTY: Self = Self(0);
    /// Every square.
    pub const ALL: Self = Self(!0);

    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & bit_of(square) != 0
    }

    /// Adds `square`.
    #[inline]
    pub const fn insert(&mut self, square: Square) {
        self.0 |= bit_of(square);
    }

    /// Takes `square` out.
    #[inline]
    pub const fn remove(&mut self, square: Square) {
        self.0 &= !bit_of(square);
    }

    /// The squares, in ascending order.
    pub fn iter(self) -> SquareSetIter {
        SquareSetIter(each_bit(self.0).map(|bit| 1 << square_of(bit).index()).sum())
    }
}

game_support::set_operators!(SquareSet, Square, SquareSetIter);

/// The squares, separated by commas.
impl fmt::Display for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_joined(f, *self, ",")
    }
}

/// The squares of a [`SquareSet`], in ascending order.
#[derive(Clone, Debug)]
pub struct SquareSetIter(u32);

impl Iterator for SquareSetIter {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = *Square::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.0.count_ones() as usize;
        (left, Some(left))
    }
}
