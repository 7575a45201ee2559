//! Where a marble stands.

use game_trait::Player;

/// A set of cells: a track cell is the bit of its number, and the safe zone is the top four bits.
pub(crate) type Cells = u128;

/// A cell of the track, such as `12`, or of a safe zone, `s1` to `s4`.
///
/// Every player has a safe zone, so a safe cell means that of the marble in question.
///
/// ```
/// use jackaroo_rules::Cell;
///
/// let cell: Cell = "s2".parse()?;
/// assert_eq!((cell.track_number(), cell.safe_number()), (None, Some(2)));
/// # Ok::<(), jackaroo_rules::ParseCellError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(crate) u8);

impl Cell {
    /// `s1` to `s4`.
    pub const SAFE_ZONE: [Self; 4] = [Self(124), Self(125), Self(126), Self(127)];

    pub(crate) const FIRST_SAFE: u8 = Self::SAFE_ZONE[0].0;
    pub(crate) const MAX_TRACK_LENGTH: u8 = 100;

    /// The track cell with this number, if the longest track has one: 0 to 99.
    #[inline]
    pub const fn track(number: u8) -> Option<Self> {
        if number < Self::MAX_TRACK_LENGTH { Some(Self(number)) } else { None }
    }

    /// The safe cell with this number, from 1 to 4.
    #[inline]
    pub const fn safe(number: u8) -> Option<Self> {
        if matches!(number, 1..=4) { Some(Self::SAFE_ZONE[number as usize - 1]) } else { None }
    }

    /// Its number, if it is on the track.
    #[inline]
    pub const fn track_number(self) -> Option<u8> {
        if self.is_safe() { None } else { Some(self.0) }
    }

    /// Its number, from 1 to 4, if it is in a safe zone.
    #[inline]
    pub const fn safe_number(self) -> Option<u8> {
        if self.is_safe() { Some(self.0 - Self::FIRST_SAFE + 1) } else { None }
    }

    /// Whether it is in a safe zone.
    #[inline]
    pub const fn is_safe(self) -> bool {
        self.0 >= Self::FIRST_SAFE
    }

    #[inline]
    pub(crate) fn bit(self) -> Cells {
        // Looking the bit up is cheaper than shifting 128 bits.
        static BITS: [Cells; 128] = game_support::table!(0, |index| 1 << index);
        BITS[usize::from(self.0 % 128)]
    }
}

/// The cells of a set, in ascending order.
#[inline]
pub(crate) fn each_cell(cells: Cells) -> impl Iterator<Item = Cell> + Clone {
    let (mut word, mut next_word, mut first) = (cells as u64, (cells >> 64) as u64, 0);
    core::iter::from_fn(move || {
        if word == 0 {
            (word, next_word, first) = (next_word, 0, 64);
        }
        (word != 0).then(|| {
            let cell = Cell(first + word.trailing_zeros() as u8);
            word &= word - 1;
            cell
        })
    })
}

/// As [`each_cell`], for track cells in the hottest loops. A loop for each word spares asking at every
/// cell which word it is in.
#[inline(always)]
pub(crate) fn for_each_track_cell(cells: Cells, mut visit: impl FnMut(Cell)) {
    const HIGH_TRACK: u64 = (1 << (Cell::MAX_TRACK_LENGTH - 64)) - 1;
    #[inline(always)]
    fn in_word(mut word: u64, first: u8, width: u32, visit: &mut impl FnMut(Cell)) {
        while word != 0 {
            // The `min` changes nothing, but shows the compiler that the cell is not a safe one.
            visit(Cell(first + (word.trailing_zeros() % 64).min(width - 1) as u8));
            word &= word - 1;
        }
    }
    in_word(cells as u64, 0, 64, &mut visit);
    in_word((cells >> 64) as u64 & HIGH_TRACK, 64, HIGH_TRACK.count_ones(), &mut visit);
}

/// A marble that has left home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
pub struct Marble {
    /// Whose colour it is.
    pub owner: Player,
    /// Where it stands.
    pub cell: Cell,
}
