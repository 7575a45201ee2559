//! The generator that deals the cards.

use game_trait::SeededRandom;
use pyo3::prelude::*;

use crate::convert::{from_json, to_json};

#[pyclass(module = "checkers_jackaroo._native")]
pub(crate) struct Random(pub(crate) SeededRandom);

#[pymethods]
impl Random {
    #[new]
    fn new(key: [u8; 32]) -> Self {
        Self(SeededRandom::from_key(key))
    }

    #[staticmethod]
    fn from_json(text: &str) -> PyResult<Self> {
        from_json(text).map(Self)
    }

    fn to_json(&self) -> PyResult<String> {
        to_json(&self.0)
    }
}
