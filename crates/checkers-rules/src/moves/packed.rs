//! A move, apart from any position.

use core::cmp::Ordering;

use arrayvec::ArrayVec;

use super::refusal::ParseMoveError;
use crate::board::{Bits, Change, Direction, Square, SquareSet, bit_of, square_at, square_of};

/// A jump goes two rows and two columns, so a piece can only ever land on eight squares in one
/// move. Nine squares lie between those, and none is jumped twice.
const MAX_JUMPS: usize = 9;

/// The squares that a move's text names.
pub(crate) type Path = ArrayVec<Square, { MAX_JUMPS + 1 }>;

/// A step, a capture with its whole path, or a huff.
///
/// The text form is `11-15`, `2x9x18` or `h14`. It needs no position, so `parse` wants a capture's
/// whole path; [`Position::parse_move`](crate::Position::parse_move) also takes its two ends.
///
/// ```
/// use checkers_rules::Move;
///
/// let capture: Move = "2x9x18".parse()?;
/// assert_eq!(capture.path().count(), 3);
/// assert_eq!(capture.captured().to_string(), "6,14");
/// # Ok::<(), checkers_rules::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    captured: Bits,
    /// From the lowest bit: five for the start, five for the end, then [`Change::route`].
    packed: u32,
}

impl Change {
    #[inline]
    pub(crate) const fn pack(self) -> Move {
        let ends = self.from.trailing_zeros() | self.to.trailing_zeros() << 5;
        Move { captured: self.captured, packed: ends | self.route << 10 }
    }
}

impl Move {
    /// The step or capture that visits these squares, legal or not.
    ///
    /// # Errors
    /// No piece could take this path in any position.
    pub fn from_path(path: &[Square]) -> Result<Self, ParseMoveError> {
        let &[start, _, ..] = path else { return Err(ParseMoveError::TooShort) };
        let mut change = Change::staying(bit_of(start));
        for (&from, &to) in path.iter().zip(&path[1..]) {
            let (rows, columns) =
                (from.row().abs_diff(to.row()), from.column().abs_diff(to.column()));
            let direction = match (to.row() > from.row(), to.column() > from.column()) {
                (true, true) => Direction::DownRight,
                (true, false) => Direction::DownLeft,
                (false, false) => Direction::UpLeft,
                (false, true) => Direction::UpRight,
            };
            let over = direction.ahead(change.to);
            change = match (rows, columns) {
                (1, 1) if path.len() == 2 => Change::step(direction, over),
                (2, 2) if change.captured & over == 0 => change.then_jump(direction),
                (2, 2) => return Err(ParseMoveError::JumpsTwice(square_of(over))),
                _ if path.len() == 2 => return Err(ParseMoveError::OutOfReach { from, to }),
                _ => return Err(ParseMoveError::NotAJump { from, to }),
            };
        }
        Ok(change.pack())
    }

    /// The huff of the piece on `square`.
    pub const fn huff(square: Square) -> Self {
        Change::huff(bit_of(square)).pack()
    }

    /// Where the piece starts. For a huff, the huffed piece's square.
    #[inline]
    pub const fn from(self) -> Square {
        square_at(self.packed)
    }

    /// Where the piece ends. For a huff, the huffed piece's square.
    #[inline]
    pub const fn to(self) -> Square {
        square_at(self.packed >> 5)
    }

    /// The bits of `from` and `to`.
    #[inline]
    pub(crate) const fn ends(self) -> [u8; 2] {
        [self.packed as u8 % 32, (self.packed >> 5) as u8 % 32]
    }

    /// The squares of the pieces that it takes, by jumping or by huffing.
    #[inline]
    pub const fn captured(self) -> SquareSet {
        SquareSet(self.captured)
    }

    /// Whether it jumps.
    #[inline]
    pub const fn is_capture(self) -> bool {
        self.captured != 0 && !self.is_huff()
    }

    /// Whether it is a huff.
    #[inline]
    pub const fn is_huff(self) -> bool {
        self.unpack().is_huff()
    }

    /// Every square that the piece stands on, from first to last. For a huff, its one square.
    pub fn path(self) -> impl ExactSizeIterator<Item = Square> + Clone + Send + Sync {
        let mut path = Path::from_iter([self.from()]);
        if self.captured == 0 {
            path.push(self.to());
        }
        path.extend(self.jumps().map(|jump| square_of(jump.to)));
        path.into_iter()
    }

    /// Each jump of a capture, on its own.
    pub(crate) fn jumps(self) -> impl Iterator<Item = Change> {
        let Change { from, route, .. } = self.unpack();
        let count = if self.is_capture() { self.captured.count_ones() } else { 0 };
        (0..count).rev().scan(from, move |at, later| {
            let direction = Direction::ALL[(route >> (2 * later)) as usize % 4];
            let jump = Change::staying(*at).then_jump(direction);
            *at = jump.to;
            Some(jump)
        })
    }

    #[inline]
    pub(crate) const fn unpack(self) -> Change {
        let (from, to) = (1 << (self.packed % 32), 1 << ((self.packed >> 5) % 32));
        Change { from, to, captured: self.captured, route: self.packed >> 10 }
    }
}

/// By path, square by square.
impl Ord for Move {
    fn cmp(&self, other: &Self) -> Ordering {
        self.path().cmp(other.path())
    }
}

impl PartialOrd for Move {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
