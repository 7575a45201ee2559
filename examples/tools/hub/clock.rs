//! How long a search may go on.

use std::time::Duration;

use crate::notation::Command;

/// How many more moves the time on the clock is shared among, unless the GUI says fewer.
const MOVES_TO_PLAN_FOR: u32 = 25;
/// The seconds left on the clock for the answer to reach the GUI.
const LAG: f64 = 0.05;

/// The limits of a `level` command.
#[derive(Clone, Copy)]
pub(crate) struct Level {
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
    pub(crate) time: Option<Duration>,
}

impl Level {
    pub(crate) fn read(level: &Command) -> Result<Self, String> {
        let moves = level.number("moves")?.filter(|&moves| moves > 0).unwrap_or(u32::MAX);
        let (moves, increment) =
            (moves.min(MOVES_TO_PLAN_FOR), level.number("inc")?.unwrap_or(0.0));
        // The increment is added before the move.
        let share =
            |left: f64| (left / f64::from(moves) + increment).min(0.8 * (left + increment - LAG));
        let seconds = level.number("move-time")?.or(level.number("time")?.map(share));
        let time = seconds.map(|seconds| Duration::try_from_secs_f64(seconds.max(0.0)));
        let time = time.transpose().map_err(|_| "that time is too long")?;
        Ok(Self { depth: level.number("depth")?, nodes: level.number("nodes")?, time })
    }

    pub(crate) const fn is_infinite(self) -> bool {
        self.depth.is_none() && self.nodes.is_none() && self.time.is_none()
    }
}

/// A second a move, until the GUI says otherwise.
impl Default for Level {
    fn default() -> Self {
        Self { depth: None, nodes: None, time: Some(Duration::from_secs(1)) }
    }
}
