//! One marble's way, judged cell by cell.

use crate::board::Board;
use crate::cell::Cells;
use crate::{Cell, HouseRule, IllegalMove, Marble, Path, Rules};

/// How a marble travels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gait {
    /// Forward, and into its safe zone.
    Forward,
    /// As `Forward`, killing every marble on the way.
    Sweep,
    /// Forward, pushed by an opponent.
    Pushed,
    Backward,
}

/// A way that is open.
pub(crate) struct Trip {
    pub(crate) path: Path,
    pub(crate) killed: Cells,
}

/// A marble about to travel on a board.
pub(crate) struct Traveller<'a> {
    pub(crate) board: &'a Board,
    pub(crate) rules: Rules,
    pub(crate) marble: Marble,
    pub(crate) gait: Gait,
}

impl Traveller<'_> {
    pub(crate) fn travel(&self, steps: u8) -> Result<Trip, IllegalMove> {
        let from = self.marble.cell;
        let turns_in = match self.gait {
            Gait::Backward if from.is_safe() => return Err(IllegalMove::InSafeZone(from)),
            Gait::Backward => false,
            Gait::Pushed => self.rules.has(HouseRule::FiveEnters),
            Gait::Forward | Gait::Sweep => true,
        };
        self.walk(steps, turns_in).or_else(|refusal| {
            let no_room = match refusal {
                IllegalMove::BlockedByOwn { own, .. } => own.is_safe(),
                _ => refusal == IllegalMove::Overshoot(from),
            };
            let laps = no_room && !from.is_safe() && self.rules.has(HouseRule::Lap);
            if laps { self.walk(steps, false) } else { Err(refusal) }
        })
    }

    fn walk(&self, steps: u8, turns_in: bool) -> Result<Trip, IllegalMove> {
        let Marble { owner, cell: from } = self.marble;
        let track = self.rules.track;
        let turn_in = turns_in.then(|| track.branch(self.rules.base_of(owner)));
        let obstacles = self.board.occupied() | self.board.marbles(owner);
        let (mut trip, mut cell) = (Trip { path: Path::starting_on(from), killed: 0 }, from);
        for step in 1..=steps {
            cell = match cell.safe_number() {
                Some(number) => Cell::safe(number + 1).ok_or(IllegalMove::Overshoot(from))?,
                None if self.gait == Gait::Backward => track.behind(cell, 1),
                None if Some(cell) == turn_in => Cell::SAFE_ZONE[0],
                None => track.ahead(cell, 1),
            };
            trip.path.push(cell);
            if obstacles & cell.bit() != 0 {
                let kills = step == steps || self.gait == Gait::Sweep;
                self.meet(cell, kills)?;
                trip.killed |= if kills { cell.bit() } else { 0 };
            }
        }
        Ok(trip)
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
