//! Sets of squares.

use super::bits::{Bits, Word};
use super::geometry::Board;
use super::square::Square;

/// A set of squares of one board. It iterates by number.
///
/// A set takes the board of its first square, and no square of another board can join it. For a
/// complement, subtract from [`Board::squares`].
///
/// ```
/// use draughts_rules::{Color, Position, Rules};
///
/// let position = Position::new(Rules::INTERNATIONAL);
/// let free = position.pieces(Color::White) & position.legal_moves().movable_pieces();
/// assert_eq!(free.to_string(), "31,32,33,34,35");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SquareSet {
    bits: Bits,
    /// That of [`EMPTY`](Self::EMPTY) if there are no bits, so that empty sets are equal.
    board: Board,
}

impl Board {
    /// Every playing square.
    #[inline]
    pub const fn squares(self) -> SquareSet {
        self.set(self.bits())
    }

    /// The set whose [`to_bits`](SquareSet::to_bits) is `bits`. `None` if a bit has no square.
    pub fn set_from_bits(self, bits: u128) -> Option<SquareSet> {
        bits.places().map(|place| self.square(place + 1)).collect()
    }

    /// The set whose [`to_raw`](SquareSet::to_raw) is `bits`. `None` if a bit has no square.
    #[inline]
    pub const fn set_from_raw(self, bits: u128) -> Option<SquareSet> {
        if bits & !self.bits() == 0 { Some(self.set(bits)) } else { None }
    }

    #[inline]
    pub(crate) const fn set(self, bits: Bits) -> SquareSet {
        if bits == 0 { SquareSet::EMPTY } else { SquareSet { bits, board: self } }
    }
}

impl SquareSet {
    /// No square.
    pub const EMPTY: Self = Self { bits: 0, board: Board::International };

    /// How many squares there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.bits.count_ones() as usize
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.bits == 0
    }

    /// Whether `square` is in the set.
    #[inline]
    pub fn contains(self, square: Square) -> bool {
        self.board == square.board() && self.bits & square.bit() != 0
    }

    /// Adds `square`.
    #[inline]
    pub fn insert(&mut self, square: Square) {
        *self |= square.into();
    }

    /// Takes `square` out.
    #[inline]
    pub fn remove(&mut self, square: Square) {
        *self -= square.into();
    }

    /// The squares, by number.
    #[inline]
    pub const fn iter(self) -> SquareSetIter {
        SquareSetIter(self)
    }

    /// The set as an integer in square order: square 1 is the lowest bit.
    pub fn to_bits(self) -> u128 {
        self.iter().fold(0, |bits, square| bits | 1 << square.index())
    }

    /// The set as the generator holds it, at no cost. A square's bit is `13 * row + column` on the
    /// Turkish board and half of that, rounded down, on the others. So a diagonal step is a shift by
    /// 6 or 7, and the dark squares of boards up to 10×10 fit a `u64`.
    ///
    /// ```
    /// let board = draughts_rules::Variant::International.board();
    /// let set = board.set_from_bits(0b10_0001).expect("both are on the board");
    /// assert_eq!((set.to_string(), set.to_raw()), ("1,6".to_string(), 0b100_0001));
    /// ```
    #[inline]
    pub const fn to_raw(self) -> u128 {
        self.bits
    }

    #[inline]
    fn combine(self, other: Self, bits: impl Fn(Bits, Bits) -> Bits) -> Self {
        let board = if self.is_empty() { other.board } else { self.board };
        board.set(bits(self.bits, if other.board == board { other.bits } else { 0 }))
    }
}

game_support::bit_operators!(SquareSet);

impl Default for SquareSet {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<Square> for SquareSet {
    #[inline]
    fn from(square: Square) -> Self {
        square.board().set(square.bit())
    }
}

game_support::set_collection!(SquareSet, Square, SquareSetIter);

/// The squares of a [`SquareSet`], by number.
#[derive(Clone, Debug)]
pub struct SquareSetIter(SquareSet);

impl SquareSetIter {
    #[inline]
    fn pop(&mut self, highest_bit: bool) -> Option<Square> {
        let SquareSet { bits, board } = self.0;
        let bit = if highest_bit { bits.highest() & bits } else { bits.lowest() };
        self.0 = board.set(bits ^ bit);
        board.square_of(bit)
    }
}

impl Iterator for SquareSetIter {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        self.pop(self.0.board.is_numbered_from_white())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for SquareSetIter {
    #[inline]
    fn next_back(&mut self) -> Option<Square> {
        self.pop(!self.0.board.is_numbered_from_white())
    }
}
