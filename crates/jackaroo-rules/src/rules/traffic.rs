//! What a marble may do about the others, as it travels or is swapped.

use game_trait::Player;

use super::house_rule::HouseRule;
use super::table::Rules;
use super::values::JackSwaps;
use crate::board::Cells;

/// How a travelling marble meets the others. No marble ever passes or kills a protected one, nor
/// kills on its own base.
#[derive(Clone, Copy)]
pub(crate) struct Traffic {
    /// The [`HouseRule::bit`] of each rule that is on.
    switches: u32,
    /// It kills every marble that it passes.
    pub(crate) sweeps: bool,
}

impl Traffic {
    /// The [`HouseRule::bit`] of each rule that it reads.
    pub(super) const RULES: u32 = {
        use HouseRule::{KillOwn, KingKillsOwn, Lap, PassOne, PassOwn, ShutGate};
        HouseRule::bits(&[PassOwn, KillOwn, KingKillsOwn, PassOne, ShutGate, Lap])
    };

    /// It may pass its own colour on the track.
    #[inline]
    pub(crate) const fn passes_own(self) -> bool {
        self.has(if self.sweeps { HouseRule::KingKillsOwn } else { HouseRule::PassOwn })
    }

    /// It may kill its own colour on the track.
    #[inline]
    pub(crate) const fn kills_own(self) -> bool {
        self.has(if self.sweeps { HouseRule::KingKillsOwn } else { HouseRule::KillOwn })
    }

    /// It may not pass a second marble.
    #[inline]
    pub(crate) const fn passes_only_one(self) -> bool {
        self.has(HouseRule::PassOne) && !self.sweeps
    }

    /// A marble on its branch cell keeps it out of its safe zone.
    #[inline]
    pub(crate) const fn gate_shuts(self) -> bool {
        self.has(HouseRule::ShutGate) && !self.sweeps
    }

    /// It goes on round the track with a count that its safe zone has no room for.
    #[inline]
    pub(crate) const fn laps(self) -> bool {
        self.has(HouseRule::Lap)
    }

    #[inline]
    const fn has(self, switch: HouseRule) -> bool {
        self.switches & switch.bit() != 0
    }
}

/// Which unprotected marbles a Jack may take.
#[derive(Clone, Copy)]
pub(crate) struct Swapping {
    /// One of the two must be the mover's.
    pub(crate) needs_own: bool,
    /// The other may not be the partner's.
    pub(crate) spares_partner: bool,
    /// Another colour's marble stays on these cells.
    pub(crate) spared_cells: Cells,
}

impl Rules {
    /// For every move but a sweep.
    #[inline]
    pub(crate) const fn traffic(self) -> Traffic {
        Traffic { switches: self.departures, sweeps: false }
    }

    #[inline]
    pub(crate) const fn sweep_traffic(self) -> Traffic {
        Traffic { sweeps: true, ..self.traffic() }
    }

    #[inline]
    pub(crate) fn swapping(self) -> Swapping {
        let bases = || self.players().fold(0, |bases, player| bases | self.base_of(player).bit());
        Swapping {
            needs_own: self.jack != JackSwaps::Any,
            spares_partner: self.jack == JackSwaps::Rivals,
            spared_cells: if self.has(HouseRule::NoBaseSwap) { bases() } else { 0 },
        }
    }

    /// Whether a swap or a move backward must leave the mover's marbles in their order.
    #[inline]
    pub(crate) fn keeps_order(self) -> bool {
        self.has(HouseRule::KeepOrder)
    }

    /// Whether a marble of `owner` turns into its safe zone when `pusher` pushes it.
    #[inline]
    pub(crate) fn push_turns_in(self, pusher: Player, owner: Player) -> bool {
        self.partner_of(pusher) == Some(owner) || self.has(HouseRule::FiveEnters)
    }
}
