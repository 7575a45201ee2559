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

/// The shape of the track. Methods are always inlined, so that the standard one is all constants.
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

    #[inline(always)]
    pub(crate) const fn cells(self) -> Cells {
        (1 << self.length) - 1
    }

    /// The base in this quarter of the track, from 0 to 3.
    #[inline(always)]
    pub(crate) const fn base(self, quarter: u8) -> Cell {
        Cell(self.length / 4 * (quarter % 4))
    }

    /// The last track cell before the safe zone that belongs to `base`.
    #[inline(always)]
    pub(crate) const fn branch(self, base: Cell) -> Cell {
        self.behind(base, self.branch_gap)
    }

    #[inline(always)]
    pub(crate) const fn ahead(self, cell: Cell, steps: u8) -> Cell {
        let sum = cell.0.wrapping_add(steps);
        Cell(if sum >= self.length { sum - self.length } else { sum })
    }

    #[inline(always)]
    pub(crate) const fn behind(self, cell: Cell, steps: u8) -> Cell {
        Cell(self.distance(Cell(steps), cell))
    }

    /// The steps forward along the track from one cell to another.
    #[inline(always)]
    pub(crate) const fn distance(self, from: Cell, to: Cell) -> u8 {
        let (difference, wrapped) = to.0.overflowing_sub(from.0);
        if wrapped { difference.wrapping_add(self.length) } else { difference }
    }

    /// The steps from `cell` to `s4`, for the colour that turns in after `branch`.
    #[inline(always)]
    pub(crate) const fn steps_to_goal(self, cell: Cell, branch: Cell) -> u8 {
        match cell.safe_number() {
            Some(number) => 4 - number,
            None => self.distance(cell, branch).wrapping_add(4),
        }
    }

    /// Each of `cells`, which are on the track, moved one step forward. It may set the bit past the
    /// last cell.
    #[inline(always)]
    pub(crate) const fn shifted(self, cells: Cells) -> Cells {
        cells << 1 | (cells >> (self.length - 1) & 1)
    }
}
