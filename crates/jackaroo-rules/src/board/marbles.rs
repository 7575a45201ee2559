//! The marbles as bit sets.

use game_trait::Player;

use super::cell::{Cell, Cells, Marble};

pub(crate) const MARBLES_EACH: u32 = 4;

/// The marbles in one safe zone: bits 0 to 3 stand for `s1` to `s4`.
pub(crate) type Zone = u8;
pub(crate) const FULL_ZONE: Zone = 0b1111;

/// Where each colour stands. A marble that is neither on the track nor in its safe zone is at home.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub(crate) tracks: [Cells; 4],
    pub(crate) zones: [Zone; 4],
}

#[inline]
const fn zone_bit(safe_cell: Cell) -> Zone {
    1 << (safe_cell.0.wrapping_sub(Cell::FIRST_SAFE) % 4)
}

#[inline]
const fn zone_cells(zone: Zone) -> Cells {
    (zone as Cells) << Cell::FIRST_SAFE
}

impl Board {
    #[inline]
    pub(crate) const fn on_track(&self, owner: Player) -> Cells {
        self.tracks[owner.index() % 4]
    }

    #[inline]
    pub(crate) const fn zone(&self, owner: Player) -> Zone {
        self.zones[owner.index() % 4]
    }

    /// The marbles of `owner` on the track and in the safe zone.
    #[inline]
    pub(crate) const fn marbles(&self, owner: Player) -> Cells {
        self.on_track(owner) | zone_cells(self.zone(owner))
    }

    /// The track cells that hold a marble of any colour.
    #[inline]
    pub(crate) const fn occupied(&self) -> Cells {
        self.tracks[0] | self.tracks[1] | self.tracks[2] | self.tracks[3]
    }

    /// Whose marble stands on the track cell `cell`.
    #[inline]
    pub(crate) fn owner_of(&self, cell: Cell) -> Option<Player> {
        (0..4).map(Player::new).find(|&owner| self.on_track(owner) & cell.bit() != 0)
    }

    /// Whether a marble of another colour than `color` stands on the track cell `cell`.
    // Few turns ask this. Inlined, the compiler would work it out ahead of time on all of them.
    #[inline(never)]
    pub(crate) fn is_held_by_another(&self, cell: Cell, color: Player) -> bool {
        self.occupied() & !self.on_track(color) & cell.bit() != 0
    }

    /// The marbles in the safe zone of `owner`, without those packed against its end.
    #[inline]
    pub(crate) const fn loose_in_zone(&self, owner: Player) -> Zone {
        /// For each way to fill a zone, the marbles that have a free cell somewhere ahead.
        const LOOSE: [Zone; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 0, 1, 0, 0];
        LOOSE[self.zone(owner) as usize % 16]
    }

    /// The marbles of `owner` that are out of home and can still move.
    #[inline]
    pub(crate) const fn unsettled(&self, owner: Player) -> Cells {
        self.on_track(owner) | zone_cells(self.loose_in_zone(owner))
    }

    /// The places in the safe zone of `owner` that stop a marble: bits 0 to 3 for a marble on `s1`
    /// to `s4`, and bit 4 for the end of the zone.
    #[inline]
    pub(crate) const fn safe_walls(&self, owner: Player) -> u32 {
        (self.zone(owner) | (FULL_ZONE + 1)) as u32
    }

    #[inline]
    pub(crate) fn has_marble_at_home(&self, owner: Player) -> bool {
        // Fewer than four are out if clearing the lowest bit three times leaves none. That is faster
        // than counting the bits.
        (1..MARBLES_EACH).fold(self.marbles(owner), |rest, _| rest & rest.wrapping_sub(1)) == 0
    }

    #[inline]
    pub(crate) fn holds(&self, Marble { owner, cell }: Marble) -> bool {
        if cell.is_safe() {
            self.zone(owner) & zone_bit(cell) != 0
        } else {
            self.on_track(owner) & cell.bit() != 0
        }
    }

    pub(crate) const fn at_home(&self, owner: Player) -> u32 {
        MARBLES_EACH.saturating_sub(self.marbles(owner).count_ones())
    }

    #[inline]
    pub(crate) const fn is_finished(&self, owner: Player) -> bool {
        self.zone(owner) == FULL_ZONE
    }

    /// Sends home every marble on these track cells.
    #[inline]
    pub(crate) fn kill(&mut self, cells: Cells) {
        self.tracks.iter_mut().for_each(|marbles| *marbles &= !cells);
    }

    #[inline]
    pub(crate) fn lift(&mut self, Marble { owner, cell }: Marble) {
        if cell.is_safe() {
            self.zones[owner.index() % 4] &= !zone_bit(cell);
        } else {
            self.tracks[owner.index() % 4] &= !cell.bit();
        }
    }

    /// Puts `marble` down, killing whatever stands there.
    #[inline]
    pub(crate) fn land(&mut self, Marble { owner, cell }: Marble) {
        if cell.is_safe() {
            self.zones[owner.index() % 4] |= zone_bit(cell);
        } else {
            self.kill(cell.bit());
            self.tracks[owner.index() % 4] |= cell.bit();
        }
    }

    #[inline]
    pub(crate) fn shift(&mut self, marble: Marble, to: Cell) {
        self.lift(marble);
        self.land(Marble { cell: to, ..marble });
    }

    /// Exchanges two marbles of different colours on the track.
    #[inline]
    pub(crate) fn swap(&mut self, first: Marble, second: Marble) {
        let both = first.cell.bit() | second.cell.bit();
        self.tracks[first.owner.index() % 4] ^= both;
        self.tracks[second.owner.index() % 4] ^= both;
    }
}
