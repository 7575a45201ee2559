//! How far each marble of one colour can go, as bit masks.

use game_trait::Player;

use crate::board::Board;
use crate::cell::Cells;
use crate::moves::MOST_STEPS;
use crate::track::Track;
use crate::uses::BACKWARD_STEPS;
use crate::{Cell, Rules};

/// A set of step counts: bit `n` stands for `n` steps.
pub(super) type Counts = u32;

/// The board as one colour meets it.
pub(super) struct Lane {
    track: Track,
    /// The track cells that it can neither pass nor land on. They repeat after the last cell, so
    /// that one shift looks across cell 0.
    walls: Cells,
    /// Likewise for `s1` to `s4`, and the end of the zone, from bit 0.
    safe_walls: u32,
    pub(super) base: Cell,
    branch: Cell,
    /// Another colour stands on the base, where it may be passed but not killed.
    base_is_squatted: bool,
}

/// One marble, and what lies ahead of it.
#[derive(Clone, Copy)]
pub(super) struct Runner {
    pub(super) cell: Cell,
    /// The counts at which it would meet a wall.
    pub(super) walls: Counts,
    /// The count, if any, that would land it on the squatter on its base.
    pub(super) squatter: Counts,
}

impl Runner {
    pub(super) const NONE: Self = Self { cell: Cell(0), walls: 0, squatter: 0 };

    /// The counts that it can move.
    #[inline(always)]
    pub(super) const fn reach(self) -> Counts {
        self.walls.wrapping_sub(1) & !self.walls & !self.squatter
    }

    /// Whether no wall lies within `steps`, and it may land there.
    #[inline(always)]
    pub(super) const fn can_go(self, steps: u8) -> bool {
        self.reach() >> steps & 1 != 0
    }
}

impl Lane {
    #[inline(always)]
    pub(super) fn new(board: &Board, rules: Rules, color: Player, protected: Cells) -> Self {
        let (track, own, base) = (rules.track, board.marbles(color), rules.base_of(color));
        let walls = own & track.cells() | protected;
        Self {
            track,
            walls: walls | walls << track.length,
            safe_walls: (own >> Cell::FIRST_SAFE) as u32 | 1 << Cell::SAFE_ZONE.len(),
            base,
            branch: track.branch(base),
            base_is_squatted: board.occupied() & !own & base.bit() != 0,
        }
    }

    /// The marble on `cell`, on its way to its safe zone.
    #[inline(always)]
    pub(super) fn runner(&self, cell: Cell) -> Runner {
        if let Some(number) = cell.safe_number() {
            return Runner { cell, walls: self.safe_walls >> number << 1, squatter: 0 };
        }
        let (runner, to_branch) =
            (self.pushed_runner(cell), self.track.distance(cell, self.branch));
        if to_branch >= MOST_STEPS {
            return runner;
        }
        let on_track = (2 << to_branch) - 1;
        Runner {
            cell,
            walls: runner.walls & on_track | self.safe_walls << (to_branch + 1),
            squatter: 0,
        }
    }

    /// The marble on the track cell `cell`, going past its safe zone.
    #[inline(always)]
    pub(super) fn pushed_runner(&self, cell: Cell) -> Runner {
        let mut squatter = 0;
        if self.base_is_squatted {
            squatter =
                Counts::checked_shl(1, self.track.distance(cell, self.base).into()).unwrap_or(0);
        }
        Runner { cell, walls: self.walls_from(cell) & !1, squatter }
    }

    #[inline(always)]
    pub(super) fn can_go_backward(&self, cell: Cell) -> bool {
        let to = self.track.behind(cell, BACKWARD_STEPS);
        let is_clear = self.walls_from(to).is_multiple_of(1 << BACKWARD_STEPS);
        !cell.is_safe() && is_clear && !(self.base_is_squatted && to == self.base)
    }

    #[inline(always)]
    pub(super) const fn steps_to_goal(&self, cell: Cell) -> u8 {
        self.track.steps_to_goal(cell, self.branch)
    }

    #[inline(always)]
    const fn walls_from(&self, cell: Cell) -> Counts {
        (self.walls >> (cell.0 % 128)) as Counts
    }
}
