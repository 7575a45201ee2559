//! How far each marble of one colour can go, as bit masks.

use game_trait::Player;

use crate::board::{Board, Cell, Cells, safe_zone};
use crate::moves::MOST_STEPS;
use crate::rules::{BACKWARD_STEPS, Rules};

/// A set of step counts: bit `n` stands for `n` steps.
pub(super) type Counts = u32;

/// The board as one colour meets it.
pub(super) struct Lane<'a> {
    pub(super) board: &'a Board,
    pub(super) rules: Rules,
    pub(super) color: Player,
    pub(super) own: Cells,
    pub(super) protected: Cells,
    pub(super) base: Cell,
    /// The track cells that it can neither pass nor land on. They repeat after the last cell, so
    /// that one shift looks across cell 0.
    walls: Cells,
}

/// One marble, and what lies ahead of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Runner {
    /// The counts at which it would meet a wall.
    pub(super) walls: Counts,
    /// The count, if any, that would land it on another colour's marble on its own base.
    pub(super) squatter: Counts,
}

impl Runner {
    /// The counts that it can move.
    #[inline(always)]
    pub(super) const fn reach(self) -> Counts {
        self.walls.wrapping_sub(1) & !self.walls & !self.squatter
    }

    #[inline(always)]
    pub(super) const fn can_go(self, steps: u8) -> bool {
        self.reach() >> steps & 1 != 0
    }
}

impl<'a> Lane<'a> {
    #[inline(always)]
    pub(super) fn new(board: &'a Board, rules: Rules, color: Player, protected: Cells) -> Self {
        let (own, base) = (board.marbles(color), rules.base_of(color));
        let walls = own & rules.track.cells() | protected;
        Self {
            board,
            rules,
            color,
            own,
            protected,
            base,
            walls: walls | walls << rules.track.length,
        }
    }

    /// The marble on `cell`, on its way to its safe zone.
    #[inline(always)]
    pub(super) fn runner(&self, cell: Cell) -> Runner {
        // From bit 0: `s1` to `s4`, then the end of the zone.
        let safe_walls = safe_zone(self.own) | 1 << Cell::SAFE_ZONE.len();
        if let Some(number) = cell.safe_number() {
            return Runner { walls: safe_walls >> number << 1, squatter: 0 };
        }
        let track = self.rules.track;
        match track.distance(cell, self.base).checked_sub(track.branch_gap) {
            Some(MOST_STEPS..) => Runner { walls: self.walls_ahead(cell), squatter: 0 },
            Some(to_branch) => {
                let on_track = self.walls_ahead(cell) & ((2 << to_branch) - 1);
                Runner { walls: on_track | safe_walls << (to_branch + 1), squatter: 0 }
            }
            None => self.runner_past_branch(cell),
        }
    }

    /// The marble on the track cell `cell`, when it does not turn into its safe zone.
    #[inline(always)]
    pub(super) fn runner_past_branch(&self, cell: Cell) -> Runner {
        let to_base = self.rules.track.distance(cell, self.base);
        let meets_squatter = (1..=MOST_STEPS).contains(&to_base) && self.base_is_squatted();
        Runner {
            walls: self.walls_ahead(cell),
            squatter: if meets_squatter { 1 << to_base } else { 0 },
        }
    }

    #[inline(always)]
    pub(super) fn can_go_backward(&self, cell: Cell) -> bool {
        let to = self.rules.track.behind(cell, BACKWARD_STEPS);
        self.walls_from(to).is_multiple_of(1 << BACKWARD_STEPS)
            && !(to == self.base && self.base_is_squatted())
    }

    #[inline(always)]
    pub(super) const fn steps_to_goal(&self, cell: Cell) -> u8 {
        self.rules.track.steps_to_goal(cell, self.rules.track.branch(self.base))
    }

    #[inline(always)]
    fn base_is_squatted(&self) -> bool {
        self.board.is_held_by_another(self.base, self.color)
    }

    #[inline(always)]
    const fn walls_ahead(&self, cell: Cell) -> Counts {
        self.walls_from(cell) & !1
    }

    #[inline(always)]
    const fn walls_from(&self, cell: Cell) -> Counts {
        (self.walls >> (cell.0 % 128)) as Counts
    }
}
