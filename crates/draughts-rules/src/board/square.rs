//! One playing square.

use core::cmp::Ordering;

use super::Color;
use super::bits::{Bits, Word};
use super::geometry::Board;
use super::layout::Direction;

/// A playing square of a [`Board`]. It knows its board, and so prints in that board's names.
///
/// Squares are ordered by number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square {
    board: Board,
    place: u8,
}

const MAX_PLACES: usize = Bits::BITS as usize;

/// The place of each of a board's squares, from the lowest, and for each side the other way round.
#[derive(Clone, Copy)]
struct ReadingOrder {
    places: [u8; MAX_PLACES],
    indexes: [[u8; MAX_PLACES]; 2],
}

static READING_ORDERS: [ReadingOrder; Board::ALL.len()] = {
    let empty = ReadingOrder { places: [0; MAX_PLACES], indexes: [[0; MAX_PLACES]; 2] };
    game_support::table!(empty, |board| {
        let (mut order, mut bits, mut index) = (empty, Board::ALL[board].bits(), 0);
        while bits != 0 {
            let place = bits.trailing_zeros() as usize;
            order.places[index] = place as u8;
            order.indexes[Color::Black as usize][place] = index as u8;
            order.indexes[Color::White as usize][place] = bits.count_ones() as u8 - 1;
            (bits, index) = (bits & (bits - 1), index + 1);
        }
        order
    })
};

impl Board {
    /// The square with this [`number`](Square::number).
    pub const fn square(self, number: u8) -> Option<Square> {
        if number == 0 || number > self.square_count() {
            return None;
        }
        let index =
            if self.is_numbered_from_white() { self.square_count() - number } else { number - 1 };
        Some(self.square_in_reading_order(index as usize))
    }

    /// The square that has `index` others before it, row by row from the top left of a diagram.
    #[inline]
    pub(crate) const fn square_in_reading_order(self, index: usize) -> Square {
        self.square_in(READING_ORDERS[self as usize].places[index])
    }

    /// For each place, how many squares come before it, row by row from the home row of `side`.
    #[inline]
    pub(crate) const fn reading_orders(self, side: Color) -> &'static [u8; MAX_PLACES] {
        &READING_ORDERS[self as usize].indexes[side as usize]
    }

    /// The square in this [`row`](Square::row) and [`column`](Square::column). `None` for a square
    /// that is not played on, or off the board.
    #[inline]
    pub const fn square_at(self, row: u8, column: u8) -> Option<Square> {
        match self.place_of(row, column) {
            Some(place) => Some(self.square_in(place)),
            None => None,
        }
    }

    #[inline]
    pub(crate) const fn square_in(self, place: u8) -> Square {
        Square { board: self, place }
    }

    /// The square of the lowest of `bits`, if that is on the board.
    #[inline]
    pub(crate) fn square_of(self, bits: Bits) -> Option<Square> {
        (bits.lowest() & self.bits()).any().then(|| self.square_in(bits.place()))
    }
}

impl Square {
    /// The board that it is on.
    #[inline]
    pub const fn board(self) -> Board {
        self.board
    }

    /// The number, from 1. The Turkish board, which has no numbers of its own, counts row by row
    /// from `a8`.
    #[inline]
    pub const fn number(self) -> u8 {
        let board = self.board;
        let index = board.reading_orders(Color::Black)[self.place as usize % MAX_PLACES];
        if board.is_numbered_from_white() { board.square_count() - index } else { index + 1 }
    }

    /// The number less one, as an index into a list.
    #[inline]
    pub const fn index(self) -> usize {
        self.number() as usize - 1
    }

    /// The row, from 0 (Black's home row, at the top of a diagram).
    #[inline]
    pub const fn row(self) -> u8 {
        self.board.row_and_column(self.place).0
    }

    /// The column, from 0 (at White's left).
    #[inline]
    pub const fn column(self) -> u8 {
        self.board.row_and_column(self.place).1
    }

    #[inline]
    pub(crate) const fn place(self) -> u8 {
        self.place
    }

    #[inline]
    pub(crate) const fn bit(self) -> Bits {
        1 << self.place
    }

    /// The squares from the next one in `direction` to the edge of the board.
    pub(crate) fn ray(self, direction: Direction) -> impl Iterator<Item = Self> + Clone {
        let next = move |square: &Self| square.board.square_of(direction.ahead(square.bit()));
        core::iter::successors(next(&self), next)
    }

    /// The direction in which `other` lies, if it is on a line from here.
    pub(crate) fn direction_to(self, other: Self) -> Option<Direction> {
        use Ordering::{Equal, Greater, Less};
        let (rows, columns) =
            (self.row().abs_diff(other.row()), self.column().abs_diff(other.column()));
        Some(match (other.row().cmp(&self.row()), other.column().cmp(&self.column())) {
            (Equal, Equal) => return None,
            (Less, Equal) => Direction::Up,
            (Greater, Equal) => Direction::Down,
            (Equal, Less) => Direction::Left,
            (Equal, Greater) => Direction::Right,
            _ if rows != columns => return None,
            (Less, Less) => Direction::UpLeft,
            (Less, Greater) => Direction::UpRight,
            (Greater, Less) => Direction::DownLeft,
            (Greater, Greater) => Direction::DownRight,
        })
    }
}

impl Ord for Square {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.board, self.number()).cmp(&(other.board, other.number()))
    }
}

impl PartialOrd for Square {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
