//! The cells that a marble would cross, whatever stands on them.

use crate::board::{Cell, Cells, Marble, Path, Track};
use crate::rules::Rules;

/// Some steps along the track, then the rest in the safe zone.
#[derive(Clone, Copy)]
pub(super) struct Way {
    track: Track,
    from: Cell,
    backward: bool,
    track_steps: u8,
    /// Fewer than were asked for, if the safe zone ends first.
    pub(super) steps: u8,
}

impl Way {
    /// Forward, and into the marble's safe zone.
    #[inline]
    pub(super) fn turning_in(rules: Rules, marble: Marble, steps: u8) -> Self {
        let (track, from) = (rules.track, marble.cell);
        let branch = rules.branch_of(marble.owner);
        let steps = steps.min(track.steps_to_goal(from, branch));
        let track_steps = if from.is_safe() { 0 } else { steps.min(track.distance(from, branch)) };
        Self { track, from, backward: false, track_steps, steps }
    }

    #[inline]
    pub(super) const fn along_track(track: Track, from: Cell, steps: u8, backward: bool) -> Self {
        Self { track, from, backward, track_steps: steps, steps }
    }

    /// Where the marble is after `step` of its steps, counted from 1.
    #[inline]
    pub(super) fn cell(self, step: u8) -> Cell {
        match step.checked_sub(self.track_steps) {
            Some(inside @ 1..) => Cell(self.from.0.max(Cell::FIRST_SAFE - 1) + inside),
            _ if self.backward => self.track.behind(self.from, step),
            _ => self.track.ahead(self.from, step),
        }
    }

    #[inline]
    pub(super) fn end(self) -> Cell {
        self.cell(self.steps)
    }

    /// The track cells on the way, without the start.
    #[inline]
    pub(super) fn track_cells(self) -> Cells {
        let before_first = if self.backward { self.track.behind(self.end(), 1) } else { self.from };
        self.track.cells_ahead(before_first, self.track_steps)
    }

    #[inline]
    pub(super) const fn enters_safe_zone(self) -> bool {
        self.steps > self.track_steps
    }

    #[inline]
    pub(super) fn path(self) -> Path {
        Path::new(self.steps, |step| if step == 0 { self.from } else { self.cell(step) })
    }
}
