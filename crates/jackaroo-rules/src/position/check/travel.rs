//! One marble's way, judged cell by cell.

use crate::board::{Board, Cell, Marble};
use crate::moves::IllegalMove;
use crate::position::way::Way;
use crate::rules::{HouseRule, Rules};

/// How a marble travels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gait {
    /// Forward, and into its safe zone.
    Forward,
    /// As `Forward`, killing every marble on the way.
    Sweep,
    /// Forward, staying on the track.
    PastBranch,
    Backward,
}

/// A marble about to travel on a board.
pub(crate) struct Traveller<'a> {
    pub(crate) board: &'a Board,
    pub(crate) rules: Rules,
    pub(crate) marble: Marble,
    pub(crate) gait: Gait,
}

impl Traveller<'_> {
    /// The way that the marble takes, if it is open.
    pub(crate) fn travel(&self, steps: u8) -> Result<Way, IllegalMove> {
        let (from, track) = (self.marble.cell, self.rules.track);
        let along_track = Way::along_track(track, from, steps, self.gait == Gait::Backward);
        match self.gait {
            Gait::Backward if from.is_safe() => return Err(IllegalMove::InSafeZone(from)),
            Gait::Backward | Gait::PastBranch => return self.walk(along_track, steps),
            Gait::Forward | Gait::Sweep => {}
        }
        self.walk(Way::turning_in(self.rules, self.marble, steps), steps).or_else(|refusal| {
            let no_room = match refusal {
                IllegalMove::BlockedByOwn { own, .. } => own.is_safe(),
                _ => matches!(refusal, IllegalMove::Overshoot(_)),
            };
            let laps = no_room && !from.is_safe() && self.rules.has(HouseRule::Lap);
            if laps { self.walk(along_track, steps) } else { Err(refusal) }
        })
    }

    #[inline(always)]
    fn walk(&self, way: Way, steps: u8) -> Result<Way, IllegalMove> {
        let obstacles = self.board.occupied() | self.board.marbles(self.marble.owner);
        // Most ways are empty, and need no walking.
        if way.enters_safe_zone() || way.track_cells() & obstacles != 0 {
            for step in (1..way.steps + 1).filter(|&step| obstacles & way.cell(step).bit() != 0) {
                self.meet(way.cell(step), step == steps || self.gait == Gait::Sweep)?;
            }
        }
        if way.steps == steps { Ok(way) } else { Err(IllegalMove::Overshoot(self.marble.cell)) }
    }

    /// Tells whether the marble on `cell` may be passed or, if `kills`, killed.
    fn meet(&self, cell: Cell, kills: bool) -> Result<(), IllegalMove> {
        let Marble { owner, cell: from } = self.marble;
        let own_gives_way = match self.gait {
            _ if cell.is_safe() => false,
            Gait::Sweep => self.rules.has(HouseRule::KingKillsOwn),
            _ => !kills && self.rules.has(HouseRule::PassOwn),
        };
        if self.board.holds(Marble { owner, cell }) && !own_gives_way {
            Err(IllegalMove::BlockedByOwn { from, own: cell })
        } else if self.board.protected(self.rules) & cell.bit() != 0 {
            Err(IllegalMove::BlockedByProtected { from, protected: cell })
        } else if kills && cell == self.rules.base_of(owner) {
            Err(IllegalMove::KillOnBase { from, base: cell })
        } else {
            Ok(())
        }
    }
}
