//! The cells that a marble crosses in one move.

use core::{fmt, ops::Deref};

use super::cell::Cell;

/// Every cell that a marble stands on in one move, from first to last. It derefs to a slice.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Path {
    cells: [Cell; Self::MAX_CELLS],
    steps: u8,
}

impl Path {
    /// The start, and a King's thirteen steps.
    pub(crate) const MAX_CELLS: usize = 14;

    /// `cell` tells where the marble is after each number of steps, from 0.
    #[inline]
    pub(crate) fn new(steps: u8, cell: impl Fn(u8) -> Cell) -> Self {
        Self { cells: core::array::from_fn(|step| cell(steps.min(step as u8))), steps }
    }

    /// Where the marble starts.
    pub const fn from(&self) -> Cell {
        self.cells[0]
    }

    /// Where the marble ends.
    pub const fn to(&self) -> Cell {
        self.cells[self.steps as usize]
    }
}

impl Deref for Path {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.cells[..=usize::from(self.steps)]
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(f)
    }
}
