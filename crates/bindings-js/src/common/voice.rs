//! The rules have no translations, so their refusals are in the English of `Display`.

use std::fmt::Display;

use bindings_js::{Answer, Fault};
use serde::Serialize;

/// Stands in for the voice of `words/`.
pub(crate) struct Voice;

impl Voice {
    pub(crate) fn new(_: Option<String>) -> Answer<Self> {
        Ok(Self)
    }

    pub(crate) fn allow<T>(&self, verdict: Result<T, impl Display + Serialize>) -> Answer<T> {
        verdict.map_err(|reason| Fault::refusal(&reason))
    }
}
