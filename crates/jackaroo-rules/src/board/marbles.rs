//! The marbles as bit sets.

use game_trait::Player;

use super::cell::{Cell, Cells, Marble};

pub(crate) const MARBLES_EACH: u32 = 4;

pub(crate) const FULL_ZONE: u32 = 0b1111;

pub(crate) const SAFE_CELLS: Cells = (FULL_ZONE as Cells) << Cell::FIRST_SAFE;

/// The safe cells among `cells`, with `s1` as bit 0.
#[inline(always)]
pub(crate) const fn safe_zone(cells: Cells) -> u32 {
    (cells >> Cell::FIRST_SAFE) as u32
}

/// The cells that each colour stands on. A marble on none of them is at home.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board(pub(crate) [Cells; 4]);

impl Board {
    #[inline(always)]
    pub(crate) const fn marbles(&self, owner: Player) -> Cells {
        self.0[owner.index() % 4]
    }

    /// The track cells that hold a marble of any colour.
    #[inline(always)]
    pub(crate) const fn occupied(&self) -> Cells {
        (self.0[0] | self.0[1] | self.0[2] | self.0[3]) & !SAFE_CELLS
    }

    /// Whose marble stands on the track cell `cell`.
    #[inline(always)]
    pub(crate) fn owner_of(&self, cell: Cell) -> Option<Player> {
        let on_track = cell.bit() & !SAFE_CELLS;
        (0..4).map(Player::new).find(|&owner| self.marbles(owner) & on_track != 0)
    }

    /// Rarely asked. Inlined, it would be worked out ahead on every turn.
    #[inline(never)]
    pub(crate) fn is_held_by_another(&self, cell: Cell, color: Player) -> bool {
        self.occupied() & !self.marbles(color) & cell.bit() != 0
    }

    /// The marbles of `owner`, without those packed against the end of the safe zone.
    #[inline(always)]
    pub(crate) const fn unsettled(&self, owner: Player) -> Cells {
        const LOOSE: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 0, 1, 0, 0];
        let marbles = self.marbles(owner);
        let loose = LOOSE[safe_zone(marbles) as usize] as Cells;
        marbles & !SAFE_CELLS | loose << Cell::FIRST_SAFE
    }

    #[inline(always)]
    pub(crate) fn has_marble_at_home(&self, owner: Player) -> bool {
        // Three bits are cleared faster than 128 are counted.
        (1..MARBLES_EACH).fold(self.marbles(owner), |rest, _| rest & rest.wrapping_sub(1)) == 0
    }

    #[inline(always)]
    pub(crate) fn holds(&self, marble: Marble) -> bool {
        self.marbles(marble.owner) & marble.cell.bit() != 0
    }

    pub(crate) const fn at_home(&self, owner: Player) -> u32 {
        MARBLES_EACH.saturating_sub(self.marbles(owner).count_ones())
    }

    #[inline(always)]
    pub(crate) const fn is_finished(&self, owner: Player) -> bool {
        safe_zone(self.marbles(owner)) == FULL_ZONE
    }

    /// Sends home every marble on these track cells.
    #[inline(always)]
    pub(crate) fn kill(&mut self, cells: Cells) {
        self.0.iter_mut().for_each(|marbles| *marbles &= !cells | SAFE_CELLS);
    }

    #[inline(always)]
    pub(crate) fn lift(&mut self, marble: Marble) {
        self.0[marble.owner.index() % 4] &= !marble.cell.bit();
    }

    /// Puts `marble` down, killing whatever stands there.
    #[inline(always)]
    pub(crate) fn land(&mut self, marble: Marble) {
        self.kill(marble.cell.bit());
        self.0[marble.owner.index() % 4] |= marble.cell.bit();
    }

    #[inline(always)]
    pub(crate) fn shift(&mut self, marble: Marble, to: Cell) {
        self.lift(marble);
        self.land(Marble { cell: to, ..marble });
    }

    pub(crate) fn swap(&mut self, first: Marble, second: Marble) {
        self.land(Marble { cell: second.cell, ..first });
        self.land(Marble { cell: first.cell, ..second });
    }
}
