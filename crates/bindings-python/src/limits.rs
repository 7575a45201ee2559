//! When a search stops: at its limits, or at Ctrl-C.

use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// How often the searches ask whether to stop.
const NODES_BETWEEN_ASKING: u64 = 256;
/// Looking for a signal takes the GIL, which can mean waiting for another thread.
const TIME_BETWEEN_SIGNALS: Duration = Duration::from_millis(100);
/// A search of this many nodes is over too soon to need interrupting.
const MAX_BRIEF_NODES: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) nodes: Option<u64>,
    pub(crate) seconds: Option<f64>,
}

impl Limits {
    /// Whether the search can run on a plain budget of nodes, with nobody watching.
    pub(crate) fn is_brief(self) -> bool {
        self.seconds.is_none() && self.nodes.is_none_or(|nodes| nodes <= MAX_BRIEF_NODES)
    }

    /// Runs `search` with a callback that tells it when to stop.
    pub(crate) fn watch<T>(
        self,
        search: impl FnOnce(&mut dyn FnMut() -> bool) -> T,
    ) -> PyResult<T> {
        let (started, mut nodes) = (Instant::now(), 0);
        let (mut next_look, mut signal) = (TIME_BETWEEN_SIGNALS, Ok(()));
        let found = search(&mut || {
            let elapsed = started.elapsed();
            if signal.is_ok() && elapsed >= next_look {
                (next_look, signal) = (elapsed + TIME_BETWEEN_SIGNALS, check_signals());
            }
            nodes += NODES_BETWEEN_ASKING;
            signal.is_err()
                || self.nodes.is_some_and(|limit| nodes > limit)
                || self.seconds.is_some_and(|limit| elapsed.as_secs_f64() >= limit)
        });
        signal.map(|()| found)
    }
}

pub(crate) fn check_signals() -> PyResult<()> {
    Python::attach(|py| py.check_signals())
}
