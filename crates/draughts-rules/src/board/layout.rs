//! How squares map to bits, so that a step in any direction is one shift on every board.
//!
//! Picture the board with White at the bottom, in the top left corner of a grid 13 cells wide, and
//! number the cells row by row. Where all squares are played on, a square's bit is its cell. Where
//! only the dark ones are, it is half its cell. The cells to the right of the board are never empty
//! and never hold a piece, so no move wraps round the edge. (A step along a rank would on 12×12,
//! where no game has one.)

use super::Color;
use super::bits::{Bits, Word};

pub(crate) const GRID_WIDTH: u8 = 13;

/// A way to go, with White at the bottom. Where only the dark squares are played on, a step along
/// a rank or a file goes to the next dark square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    UpLeft,
    UpRight,
    Left,
    Right,
    DownLeft,
    DownRight,
    Down,
}

impl Direction {
    /// Each is as far from one end of this list as its reverse is from the other.
    pub(crate) const ALL: [Self; 8] = {
        use Direction::*;
        [Up, UpLeft, UpRight, Left, Right, DownLeft, DownRight, Down]
    };

    #[inline]
    pub(crate) const fn reverse(self) -> Self {
        Self::ALL[7 - self as usize]
    }

    /// By how many bits a step shifts.
    #[inline]
    const fn stride(self) -> u32 {
        match self {
            Self::Up | Self::Down => 13,
            Self::UpLeft | Self::DownRight => 7,
            Self::UpRight | Self::DownLeft => 6,
            Self::Left | Self::Right => 1,
        }
    }

    #[inline]
    const fn ascends(self) -> bool {
        self as u8 >= Self::Right as u8
    }

    /// Each of `bits`, one step on.
    #[inline]
    pub(crate) fn ahead<W: Word>(self, bits: W) -> W {
        if self.ascends() { bits << self.stride() } else { bits >> self.stride() }
    }

    /// Each of `bits`, one step back.
    #[inline]
    pub(crate) fn behind<W: Word>(self, bits: W) -> W {
        self.reverse().ahead(bits)
    }

    /// The run of `empty` squares that follows the single square `from`, and the bit that ends it.
    /// That bit is off the board where the run reaches the edge.
    #[inline]
    pub(crate) fn slide<W: Word>(self, from: W, empty: W) -> (W, W) {
        let line = LINES[self as usize];
        if self.ascends() {
            let ray = W::narrow(line) << u32::from(from.place());
            let stop = (ray & !empty).lowest();
            (ray & stop.below(), stop)
        } else {
            let line = W::narrow(line >> (Bits::BITS - W::WIDTH));
            let ray = line >> (W::WIDTH - 1 - u32::from(from.place()));
            let stops = ray & !empty;
            let stop = stops.highest();
            (ray & empty & !stop.below(), stop & stops)
        }
    }
}

/// For each direction, the bits that repeated steps reach from the lowest bit, or from the highest.
const LINES: [Bits; 8] = game_support::table!(0, |index| {
    let direction = Direction::ALL[index];
    let (mut line, mut place): (Bits, u32) = (0, direction.stride());
    while place < Bits::BITS {
        line |= 1 << place;
        place += direction.stride();
    }
    if direction.ascends() { line } else { line.reverse_bits() }
});

/// A set of directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Directions(u8);

impl Directions {
    pub(crate) const DIAGONAL: Self = Self(0b0110_0110);
    pub(crate) const ORTHOGONAL: Self = Self(!Self::DIAGONAL.0);
    pub(crate) const ALL: Self = Self(!0);

    #[inline]
    pub(crate) const fn contains(self, direction: Direction) -> bool {
        self.0 & 1 << direction as u8 != 0
    }

    #[inline]
    pub(crate) const fn without(self, direction: Direction) -> Self {
        Self(self.0 & !(1 << direction as u8))
    }

    /// Those that do not lead back towards the home row of `side`.
    #[inline]
    pub(crate) const fn not_backward(self, side: Color) -> Self {
        match side {
            Color::White => Self(self.0 & 0b0001_1111),
            Color::Black => Self(self.0 & 0b1111_1000),
        }
    }

    /// Written out and not looped, so that each direction's shifts are constants in `visit`.
    #[inline(always)]
    pub(crate) fn for_each(self, mut visit: impl FnMut(Direction)) {
        macro_rules! visit_each {
            ($($direction:ident)+) => {$(
                if self.contains(Direction::$direction) {
                    visit(Direction::$direction);
                }
            )+};
        }
        visit_each!(Up UpLeft UpRight Left Right DownLeft DownRight Down);
    }
}
