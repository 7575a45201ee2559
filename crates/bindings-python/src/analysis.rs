//! Opponents, analyses and reviews, which stop at Ctrl-C. `_analysis.py` gives their JSON its types.

use std::time::Duration;

use game_bots::{Analyst, Bot, Budget, Grade, Level, Playable};
use game_trait::search::system_clock;
use pyo3::prelude::*;
use serde::Serialize;

use crate::convert::to_json;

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
    pub(crate) fn analyze<G: Playable<Move: Serialize>>(self, view: &G::View) -> PyResult<String> {
        self.run(|analyst, budget| analyst.analyze::<G>(view, budget))
    }

    pub(crate) fn review<G: Playable<Move: Serialize>>(self, game: &G) -> PyResult<String> {
        self.run(|analyst, budget| analyst.review(game, budget))
    }

    fn run<T: Serialize>(self, search: impl FnOnce(Analyst, Budget<'_>) -> T) -> PyResult<String> {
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
        signal.and_then(|()| to_json(&found))
    }
}

pub(crate) fn choose<G: Playable<Move: ToString>>(
    view: &G::View,
    level: Level,
    seed: u64,
    seconds: Option<f64>,
) -> Option<String> {
    let time = seconds.map_or(Duration::MAX, duration);
    G::bot(level).seed(seed).choose_within(view, time).map(|mv| mv.to_string())
}

/// The JSON of the grade that a verdict's loss earns.
#[pyfunction]
pub(crate) fn grade(loss: u32) -> PyResult<String> {
    to_json(&Grade::of(loss))
}

fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
}
