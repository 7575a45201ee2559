//! A game among people. It passes JSON along.

use any_game::Refusal;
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
        this.py().detach(|| table.settle_json(input, Millis(now).ticking())).map_err(refused)
    }

    #[staticmethod]
    fn run(py: Python<'_>, job: &str) -> Result<String> {
        Ok(py.detach(|| Job::run_json(job, Millis(0).ticking()))?)
    }

    #[staticmethod]
    fn verify(evidence: &str) -> Result<()> {
        Evidence::verify_json(evidence).map_err(refused)
    }
}

/// What a table refuses its host is never a move.
fn refused(refusal: Refusal) -> Raised {
    if refusal.bad_input().is_some() { refusal.into() } else { raised("Error", &refusal) }
}
