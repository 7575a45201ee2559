//! Sets of squares.

use game_support::table;

use super::layout::{Bits, bit_of, index_of, square_at};
use super::square::Square;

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
    #[inline]
    pub const fn iter(self) -> SquareSetIter {
        SquareSetIter(self.to_bits())
    }

    /// The set as an integer in square order: square 1 is the lowest bit, and square 32 the highest.
    ///
    /// ```
    /// use checkers_rules::{Color, Position, SquareSet};
    ///
    /// assert_eq!(Position::default().pieces(Color::Black).to_bits(), 0xFFF);
    /// assert_eq!(SquareSet::from_bits(0b101).to_string(), "1,3");
    /// ```
    #[inline]
    pub const fn to_bits(self) -> u32 {
        static TO_SQUARE_ORDER: Permutation =
            Permutation::new(table!(0, |bit| square_at(bit as u32).index() as u32));
        TO_SQUARE_ORDER.apply(self.0)
    }

    /// The set whose [`to_bits`](Self::to_bits) is `bits`.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        static TO_LAYOUT: Permutation =
            Permutation::new(table!(0, |index| index_of(Square::ALL[index])));
        Self(TO_LAYOUT.apply(bits))
    }
}

/// Reorders the bits of a word by looking up where the bits of each of its four bytes go.
pub(crate) struct Permutation([[u32; 256]; 4]);

impl Permutation {
    /// Bit `n` goes to bit `targets[n]`.
    pub(crate) const fn new(targets: [u32; 32]) -> Self {
        Self(table!([0; 256], |place| table!(0, |byte| {
            let (mut moved, mut bit) = (0, 0);
            while bit < 8 {
                moved |= (byte as u32 >> bit & 1) << targets[8 * place + bit];
                bit += 1;
            }
            moved
        })))
    }

    #[inline]
    pub(crate) const fn apply(&self, bits: u32) -> u32 {
        let ([a, b, c, d], tables) = (bits.to_le_bytes(), &self.0);
        tables[0][a as usize]
            | tables[1][b as usize]
            | tables[2][c as usize]
            | tables[3][d as usize]
    }
}

game_support::set_operators!(SquareSet(Bits), Square, SquareSetIter);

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

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.0.count_ones() as usize;
        (left, Some(left))
    }
}

impl DoubleEndedIterator for SquareSetIter {
    #[inline]
    fn next_back(&mut self) -> Option<Square> {
        let index = self.0.checked_ilog2()?;
        self.0 ^= 1 << index;
        Some(Square::ALL[index as usize])
    }
}
