//! Where each square sits in a bitboard.
//!
//! The square in `row` and `column` is bit `4 × row − 3 × column`, modulo 32. A step along one
//! diagonal is then a rotation by 1 and along the other a rotation by 7, on every row, and the
//! board fills a `u32` exactly: two fit a register and sixteen a vector.

use super::Color;
use super::square::Square;

/// A set of squares in this layout.
pub(crate) type Bits = u32;

/// The bit that holds `square`.
#[inline]
pub(crate) const fn index_of(square: Square) -> u32 {
    (4 * square.row() as u32).wrapping_sub(3 * square.column() as u32) % 32
}

#[inline]
pub(crate) const fn bit_of(square: Square) -> Bits {
    1 << index_of(square)
}

/// The square that bit `index` holds, modulo 32.
#[inline]
pub(crate) const fn square_at(index: u32) -> Square {
    const SQUARES: [Square; 32] = {
        let mut squares = Square::ALL;
        let mut i = 0;
        while i < 32 {
            squares[index_of(Square::ALL[i]) as usize] = Square::ALL[i];
            i += 1;
        }
        squares
    };
    SQUARES[index as usize % 32]
}

/// The square of the lowest bit.
#[inline]
pub(crate) const fn square_of(bits: Bits) -> Square {
    square_at(bits.trailing_zeros())
}

/// Each bit of `bits` on its own.
#[inline]
pub(crate) fn each_bit(mut bits: Bits) -> impl Iterator<Item = Bits> {
    core::iter::from_fn(move || {
        (bits != 0).then(|| {
            let lowest = bits & bits.wrapping_neg();
            bits ^= lowest;
            lowest
        })
    })
}

/// The same squares on a board that is turned to face the other side.
#[inline]
pub(crate) const fn half_turn(bits: Bits) -> Bits {
    // Row and column become 7 less themselves, which takes bit `n` to bit `7 − n`, modulo 32.
    bits.reverse_bits().rotate_left(8)
}

/// The squares within inclusive ranges of rows and columns.
pub(crate) const fn region(rows: (u8, u8), columns: (u8, u8)) -> Bits {
    let (mut bits, mut i) = (0, 0);
    while i < 32 {
        let (row, column) = (Square::ALL[i].row(), Square::ALL[i].column());
        if rows.0 <= row && row <= rows.1 && columns.0 <= column && column <= columns.1 {
            bits |= bit_of(Square::ALL[i]);
        }
        i += 1;
    }
    bits
}

/// The row where the men of `color` are crowned.
#[inline]
pub(crate) const fn crowning_row(color: Color) -> Bits {
    match color {
        Color::Black => const { region((7, 7), (0, 7)) },
        Color::White => const { region((0, 0), (0, 7)) },
    }
}

/// Both crowning rows. A man never moves back to its own end, so one that lands here is crowned.
pub(crate) const END_ROWS: Bits = crowning_row(Color::Black) | crowning_row(Color::White);

/// A diagonal direction. Black's men move down, towards higher numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    DownRight,
    DownLeft,
    UpLeft,
    UpRight,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] =
        [Self::DownRight, Self::DownLeft, Self::UpLeft, Self::UpRight];

    /// The two directions in which the men of `color` move, then the two that only kings use.
    #[inline]
    pub(crate) const fn forward_first(color: Color) -> [Self; 4] {
        match color {
            Color::Black => Self::ALL,
            Color::White => [Self::UpLeft, Self::UpRight, Self::DownRight, Self::DownLeft],
        }
    }

    /// How far to rotate a bitboard to the left for one step in this direction.
    #[inline]
    pub(crate) const fn rotation(self) -> u32 {
        // This is `[1, 7, 31, 25][self]`, with the table in one integer so that it needs no memory.
        u32::from_le_bytes([1, 7, 32 - 1, 32 - 7]) >> (8 * self as u32) & 31
    }

    /// Moves every square one step. It wraps at the edges, so mask with a `*_targets` set.
    #[inline]
    pub(crate) const fn ahead(self, bits: Bits) -> Bits {
        bits.rotate_left(self.rotation())
    }

    #[inline]
    pub(crate) const fn behind(self, bits: Bits) -> Bits {
        bits.rotate_right(self.rotation())
    }

    /// The squares on which a step in this direction can end.
    #[inline]
    pub(crate) const fn step_targets(self) -> Bits {
        (const { Self::targets(1) })[self as usize]
    }

    /// The squares on which a jump in this direction can end.
    #[inline]
    pub(crate) const fn jump_targets(self) -> Bits {
        (const { Self::targets(2) })[self as usize]
    }

    /// For each direction, the squares that have `distance` more squares behind them.
    const fn targets(distance: u8) -> [Bits; 4] {
        let (high, low) = ((distance, 7), (0, 7 - distance));
        [region(high, high), region(high, low), region(low, low), region(low, high)]
    }
}
