//! One marble's way, judged cell by cell.

use super::way::Way;
use crate::board::{Board, Cell, Marble};
use crate::moves::IllegalMove;
use crate::rules::{Rules, Traffic};

/// Where a marble is headed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    /// Forward, and into its safe zone.
    Forward,
    /// Forward, staying on the track.
    PastBranch,
    Backward,
}

/// A marble about to travel on a board.
pub(super) struct Traveller<'a> {
    pub(super) board: &'a Board,
    pub(super) rules: Rules,
    pub(super) traffic: Traffic,
    pub(super) marble: Marble,
}

impl Traveller<'_> {
    /// The way that the marble takes, if it is open.
    pub(super) fn travel(&self, heading: Heading, steps: u8) -> Result<Way, IllegalMove> {
        let from = self.marble.cell;
        let along_track =
            Way::along_track(self.rules.track, from, steps, heading == Heading::Backward);
        match heading {
            Heading::Backward if from.is_safe() => return Err(IllegalMove::InSafeZone(from)),
            Heading::Backward | Heading::PastBranch => return self.walk(along_track, steps),
            Heading::Forward => {}
        }
        self.walk(Way::turning_in(self.rules, self.marble, steps), steps).or_else(|refusal| {
            let cannot_enter = match refusal {
                IllegalMove::BlockedByOwn { own, .. } => own.is_safe(),
                _ => matches!(refusal, IllegalMove::Overshoot(_) | IllegalMove::GateShut { .. }),
            };
            let laps = cannot_enter && !from.is_safe() && self.traffic.laps();
            if laps { self.walk(along_track, steps) } else { Err(refusal) }
        })
    }

    fn walk(&self, way: Way, steps: u8) -> Result<Way, IllegalMove> {
        let from = self.marble.cell;
        let obstacles = self.board.occupied() | self.board.marbles(self.marble.owner);
        // Most ways are empty, and need no walking.
        if way.enters_safe_zone() || way.track_cells() & obstacles != 0 {
            let meetings = (1..way.steps + 1).filter(|&step| obstacles & way.cell(step).bit() != 0);
            for (already_passed, step) in meetings.enumerate() {
                let (cell, passes) = (way.cell(step), step < steps);
                self.meet(cell, passes)?;
                if passes && already_passed > 0 && self.traffic.passes_only_one() {
                    return Err(IllegalMove::PassesTwo { from, second: cell });
                }
                if passes && self.traffic.gate_shuts() && way.cell(step + 1).is_safe() {
                    return Err(IllegalMove::GateShut { from, gate: cell });
                }
            }
        }
        if way.steps == steps { Ok(way) } else { Err(IllegalMove::Overshoot(from)) }
    }

    /// Tells whether the marble on `cell` may be passed or else, if not `passes`, landed on.
    fn meet(&self, cell: Cell, passes: bool) -> Result<(), IllegalMove> {
        let Marble { owner, cell: from } = self.marble;
        let own_gives_way =
            if passes { self.traffic.passes_own() } else { self.traffic.kills_own() };
        if self.board.holds(Marble { owner, cell }) && (cell.is_safe() || !own_gives_way) {
            Err(IllegalMove::BlockedByOwn { from, own: cell })
        } else if self.board.protected(self.rules) & cell.bit() != 0 {
            Err(IllegalMove::BlockedByProtected { from, protected: cell })
        } else if (!passes || self.traffic.sweeps) && cell == self.rules.base_of(owner) {
            Err(IllegalMove::KillOnBase { from, base: cell })
        } else {
            Ok(())
        }
    }
}
