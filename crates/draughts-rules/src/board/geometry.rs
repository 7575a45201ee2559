//! The shapes of the boards, and how their squares are numbered.

use super::Color;
use super::bits::Bits;
use super::layout::GRID_WIDTH;

/// A board, with the names of its squares. [`Variant::board`](crate::Variant::board) gives a game's.
///
/// ```
/// use draughts_rules::Variant;
///
/// let board = Variant::Russian.board();
/// assert_eq!(Some(board.parse_square("a1")?), board.square(29));
/// assert_eq!(board.square(29), board.square_at(7, 0));
/// assert_eq!(board.squares().len(), 32);
/// # Ok::<(), draughts_rules::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Board {
    /// 10×10, numbered 1 to 50 from White's far left.
    International,
    /// 8×8, numbered 1 to 32 from White's far left. `a1` is square 4, at Black's near left.
    English,
    /// 8×8 and mirrored, numbered 1 to 32 from White's far left corner.
    Italian,
    /// 8×8 and mirrored, numbered 1 to 32 from White's near right corner.
    Spanish,
    /// 8×8, with `a1` at White's near left. Its numbers are those of the English board.
    Russian,
    /// 12×12, numbered 1 to 72 from White's far left.
    Canadian,
    /// All 64 squares of 8×8, with `a1` at White's near left.
    Turkish,
}

impl Board {
    pub(super) const ALL: [Self; 7] = {
        use Board::*;
        [International, English, Italian, Spanish, Russian, Canadian, Turkish]
    };

    /// How many rows it has, and how many columns.
    #[inline]
    pub const fn size(self) -> u8 {
        match self {
            Self::International => 10,
            Self::Canadian => 12,
            _ => 8,
        }
    }

    /// Whether the playing square in each player's near corner is on the right, and not the left.
    #[inline]
    pub(crate) const fn is_mirrored(self) -> bool {
        matches!(self, Self::Italian | Self::Spanish)
    }

    /// Whether its squares are written as `a1` to `h8`, and not as numbers.
    #[inline]
    pub(crate) const fn is_algebraic(self) -> bool {
        matches!(self, Self::Russian | Self::Turkish)
    }

    /// 2 where only the dark squares are played on, else 1.
    #[inline]
    pub(crate) const fn spacing(self) -> u8 {
        if matches!(self, Self::Turkish) { 1 } else { 2 }
    }

    #[inline]
    pub(crate) const fn square_count(self) -> u8 {
        const COUNTS: &[u8; Board::ALL.len()] =
            &game_support::table!(0, |board| SQUARES[board].count_ones() as u8);
        COUNTS[self as usize]
    }

    #[inline]
    pub(crate) const fn is_numbered_from_white(self) -> bool {
        matches!(self, Self::Spanish)
    }

    /// The side that has `a1` at its near left.
    pub(crate) const fn side_of_a1(self) -> Color {
        if matches!(self, Self::English) { Color::Black } else { Color::White }
    }

    /// The remainder of a playing square's cell, when divided by the spacing.
    #[inline]
    const fn parity(self) -> u8 {
        if self.is_mirrored() { 0 } else { self.spacing() - 1 }
    }

    /// The place of the bit for this row and column, if that is a playing square.
    #[inline]
    pub(crate) const fn place_of(self, row: u8, column: u8) -> Option<u8> {
        if row >= self.size() || column >= self.size() {
            return None;
        }
        let cell = GRID_WIDTH * row + column;
        if cell % self.spacing() == self.parity() { Some(cell / self.spacing()) } else { None }
    }

    /// The row and column of the bit in this place.
    #[inline]
    pub(crate) const fn row_and_column(self, place: u8) -> (u8, u8) {
        let cell = place * self.spacing() + self.parity();
        (cell / GRID_WIDTH, cell % GRID_WIDTH)
    }

    /// The playing squares of a row, which is counted from the home row of `side`.
    #[inline]
    pub(crate) const fn rank(self, side: Color, rank: u8) -> Bits {
        let row = if matches!(side, Color::Black) { rank } else { self.size() - 1 - rank };
        ROWS[self as usize][row as usize]
    }

    /// Where the men of `side` are crowned.
    #[inline]
    pub(crate) const fn far_row(self, side: Color) -> Bits {
        self.rank(side, self.size() - 1)
    }

    /// Every playing square.
    #[inline]
    pub(crate) const fn bits(self) -> Bits {
        SQUARES[self as usize]
    }

    /// Where `bits` are once the board has been turned half round.
    #[inline]
    pub(crate) const fn turned(self, bits: Bits) -> Bits {
        // Every board's first square is bit 0.
        bits.reverse_bits() >> self.bits().leading_zeros()
    }

    /// The playing squares whose rows and columns both lie from `first` to `last`.
    pub(crate) const fn middle(self, first: u8, last: u8) -> Bits {
        self.region((first, last), (first, last))
    }

    const fn region(self, rows: (u8, u8), columns: (u8, u8)) -> Bits {
        let (mut bits, mut row) = (0, rows.0);
        while row <= rows.1 {
            let mut column = columns.0;
            while column <= columns.1 {
                if let Some(place) = self.place_of(row, column) {
                    bits |= 1 << place;
                }
                column += 1;
            }
            row += 1;
        }
        bits
    }
}

/// The rows and the columns of the largest board.
const MAX_SIZE: u8 = 12;

// Constants, and not statics, so that code compiled for one board need not look them up.
const SQUARES: &[Bits; Board::ALL.len()] =
    &game_support::table!(0, |board| Board::ALL[board].middle(0, MAX_SIZE));

const ROWS: &[[Bits; MAX_SIZE as usize]; Board::ALL.len()] =
    &game_support::table!([0; MAX_SIZE as usize], |board| game_support::table!(0, |row| {
        Board::ALL[board].region((row as u8, row as u8), (0, MAX_SIZE))
    }));
