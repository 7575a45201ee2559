//! Analyses and reviews, which stop at Ctrl-C. `_analysis.py` gives their results their types.

use std::time::Duration;

use any_game::game_bots::{Analyst, Budget, Grade, Level};
use any_game::game_trait::search::system_clock;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde::Serialize;

use crate::convert::{Plain, plain};

/// Looking for a signal takes the GIL, which can mean waiting for another thread.
const TIME_BETWEEN_SIGNALS: Duration = Duration::from_millis(100);

/// What the caller asked of a search. Whatever is `None` is left to the library.
#[derive(Clone, Copy, FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Search {
    nodes: Option<u64>,
    seconds: Option<f64>,
    lines: usize,
    endgames: Option<bool>,
    seed: Option<u64>,
}

impl Search {
    /// Call it without the GIL.
    pub(crate) fn run<T: Serialize>(self, search: impl FnOnce(Analyst, Budget<'_>) -> T) -> Plain {
        let analyst = self.endgames.into_iter().fold(Analyst::new(), Analyst::endgames);
        let analyst = self.seed.into_iter().fold(analyst, Analyst::seed);
        let (now, mut next_look, mut signal) = (system_clock(), TIME_BETWEEN_SIGNALS, Ok(()));
        let is_interrupted = || {
            if signal.is_ok() && now() >= next_look {
                signal = Python::attach(|py| py.check_signals());
                next_look = now() + TIME_BETWEEN_SIGNALS;
            }
            signal.is_err()
        };
        let budget = Budget::new(self.nodes, self.seconds.map(duration), now);
        let found = search(analyst, budget.lines(self.lines).or_until(is_interrupted));
        signal?;
        plain(&found)
    }
}

/// The grade that a verdict's loss earns.
#[pyfunction]
pub(crate) fn grade(loss: u32) -> Plain {
    plain(&Grade::of(loss))
}

pub(crate) fn level_of(number: u8) -> PyResult<Level> {
    Level::new(number).ok_or_else(|| PyValueError::new_err("there is no such level"))
}

pub(crate) fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
}
