//! The table's geometry.

use super::cell::{Cell, Cells};

/// Which neighbours on the track protect the front one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Blockade {
    /// `same`: two of one colour.
    #[default]
    SameColor,
    /// `any`: any two.
    AnyColor,
    /// `off`: there are no blockades.
    Off,
}

impl Blockade {
    pub(crate) const ALL: [Self; 3] = [Self::SameColor, Self::AnyColor, Self::Off];
}

/// The shape of the track.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Track {
    pub(crate) length: u8,
    /// How many cells before a base its safe zone branches off.
    pub(crate) branch_gap: u8,
    pub(crate) blockade: Blockade,
}

impl Track {
    pub(crate) const STANDARD: Self =
        Self { length: 76, branch_gap: 2, blockade: Blockade::SameColor };
    /// Stands for the cell between a branch and its base, from which a whole lap remains.
    pub(crate) const PAST_BRANCH: u32 = u32::MAX;
    pub(crate) const MIN_LENGTH: u8 = 64;
    pub(crate) const MAX_BRANCH_GAP: u8 = 2;

    /// Every length that a track may have: the bases divide it into quarters.
    pub(crate) fn lengths() -> impl Iterator<Item = u8> {
        (Self::MIN_LENGTH..=Cell::MAX_TRACK_LENGTH).step_by(4)
    }

    pub(crate) fn branch_gaps() -> impl Iterator<Item = u8> {
        1..=Self::MAX_BRANCH_GAP
    }

    #[inline]
    pub(crate) const fn cells(self) -> Cells {
        (1 << self.length) - 1
    }

    /// The last track cell before the safe zone that belongs to `base`.
    #[inline]
    pub(crate) const fn branch(self, base: Cell) -> Cell {
        self.behind(base, self.branch_gap)
    }

    /// The steps from the track cell `cell` to the branch that belongs to `base`, or
    /// [`PAST_BRANCH`](Self::PAST_BRANCH).
    #[inline]
    pub(crate) const fn steps_to_branch(self, cell: Cell, base: Cell) -> u32 {
        let (base, cell) = (base.0 as u32, cell.0 as u32);
        let next_base = if base > cell { base } else { base + self.length as u32 };
        next_base.wrapping_sub(cell).wrapping_sub(self.branch_gap as u32)
    }

    #[inline]
    pub(crate) const fn ahead(self, cell: Cell, steps: u8) -> Cell {
        let sum = cell.0.wrapping_add(steps);
        Cell(if sum >= self.length { sum - self.length } else { sum })
    }

    #[inline]
    pub(crate) const fn behind(self, cell: Cell, steps: u8) -> Cell {
        Cell(self.distance(Cell(steps), cell))
    }

    /// The next `count` cells after `cell`, for a count of up to 13.
    #[inline]
    pub(crate) const fn cells_ahead(self, cell: Cell, count: u8) -> Cells {
        let unwrapped = (((1_u16 << count) - 1) as Cells) << (self.ahead(cell, 1).0 % 128);
        (unwrapped | unwrapped >> self.length) & self.cells()
    }

    /// The steps forward along the track from one cell to another.
    #[inline]
    pub(crate) const fn distance(self, from: Cell, to: Cell) -> u8 {
        let (difference, wrapped) = to.0.overflowing_sub(from.0);
        if wrapped { difference.wrapping_add(self.length) } else { difference }
    }

    /// The steps from `cell` to `s4`, for the colour that turns in after `branch`.
    #[inline]
    pub(crate) const fn steps_to_goal(self, cell: Cell, branch: Cell) -> u8 {
        match cell.safe_number() {
            Some(number) => 4 - number,
            None => self.distance(cell, branch).wrapping_add(4),
        }
    }

    /// Each of `cells`, which are on the track, moved one step forward. It may set the bit past the
    /// last cell.
    #[inline]
    pub(crate) const fn shifted(self, cells: Cells) -> Cells {
        // A track has at least 64 cells, so a shift of one word finds the last.
        cells << 1 | ((cells >> 63) as u64 >> (self.length % 64) & 1) as Cells
    }
}
