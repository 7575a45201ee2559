//! A game among people. It passes JSON along.

use any_game::Refusal;
use any_game::game_trait::search::system_clock;
use game_table::{Evidence, Job, Millis};
use pyo3::prelude::*;

use crate::convert::{Raised, Result, alone, raised};

#[pyclass(module = "checkers_jackaroo._native")]
pub(crate) struct Table(game_table::Table);

#[pymethods]
impl Table {
    #[new]
    fn new(setup: &str, secret: [u8; 32]) -> Result<Self> {
        game_table::Table::new_json(setup, secret).map(Self).map_err(refused)
    }

    #[staticmethod]
    fn restore(saved: &str) -> Result<Self> {
        Ok(Self(game_table::Table::restore(saved)?))
    }

    fn save(this: &Bound<'_, Self>) -> Result<String> {
        Ok(alone(this)?.0.save())
    }

    fn handle(this: &Bound<'_, Self>, input: &str, now: u64) -> Result<String> {
        alone(this)?.0.handle_json(input, Millis(now)).map_err(refused)
    }

    fn settle(this: &Bound<'_, Self>, input: &str, now: u64) -> Result<String> {
        let Self(table) = &mut *alone(this)?;
        this.py().detach(|| table.settle_json(input, clock_from(now))).map_err(refused)
    }

    #[staticmethod]
    fn run(py: Python<'_>, job: &str) -> Result<String> {
        Ok(py.detach(|| Job::run_json(job, clock_from(0)))?)
    }

    #[staticmethod]
    fn verify(evidence: &str) -> Result<()> {
        Evidence::verify_json(evidence).map_err(refused)
    }
}

/// A clock that reads `now`, and runs on.
fn clock_from(now: u64) -> impl Fn() -> Millis {
    let elapsed = system_clock();
    move || Millis(now) + Millis(elapsed().as_millis() as u64)
}

/// What a table refuses its host is never a move.
fn refused(refusal: Refusal) -> Raised {
    if refusal.bad_input().is_some() { refusal.into() } else { raised("Error", &refusal) }
}
