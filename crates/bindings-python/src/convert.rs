//! Values and errors on their way to and from Python.

use std::fmt::Display;

use any_game::learn::LearnError;
use any_game::{BadInput, Ending, Outcome, Player, Refusal, Turn, Viewer};
use pyo3::exceptions::{PyMemoryError, PyRuntimeError};
use pyo3::prelude::*;
use pyo3::pyclass::{PyClass, boolean_struct::False};
use serde::Serialize;

pub(crate) type Result<T> = std::result::Result<T, Raised>;
/// Lists, dicts, texts and numbers.
pub(crate) type Plain = Result<Py<PyAny>>;

/// An exception, which `?` makes of the libraries' errors.
pub(crate) struct Raised(PyErr);

impl From<Raised> for PyErr {
    fn from(raised: Raised) -> Self {
        raised.0
    }
}

impl From<PyErr> for Raised {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<serde_json::Error> for Raised {
    fn from(error: serde_json::Error) -> Self {
        BadInput::InvalidData.saying(error).into()
    }
}

impl From<Refusal> for Raised {
    fn from(refusal: Refusal) -> Self {
        let class = match refusal.bad_input() {
            None => "IllegalMoveError",
            Some(BadInput::InvalidTag | BadInput::InvalidNote) => "EditError",
            Some(_) => "ParseError",
        };
        raised(class, &refusal)
    }
}

impl From<LearnError> for Raised {
    fn from(error: LearnError) -> Self {
        match error {
            LearnError::OutOfMemory => Self(PyMemoryError::new_err(error.to_string())),
            LearnError::IllegalAction { .. } | LearnError::EpisodeOver => {
                raised("IllegalActionError", &Refusal::new(&error))
            }
            _ => raised("Error", &Refusal::new(&error)),
        }
    }
}

/// An exception of the class of this name in `_errors.py`.
pub(crate) fn raised(class: &str, refusal: &Refusal) -> Raised {
    let made = Python::attach(|py| {
        let class = py.import("checkers_jackaroo._errors")?.getattr(class)?;
        let fields = (refusal.to_string(), refusal.code(), loads(&refusal.reason_json())?);
        class.call1(fields).map(PyErr::from_value)
    });
    Raised(made.unwrap_or_else(|failure| failure))
}

pub(crate) fn plain(value: &impl Serialize) -> Plain {
    Ok(loads(&serde_json::to_string(value)?)?)
}

pub(crate) fn loads(json: &str) -> PyResult<Py<PyAny>> {
    Python::attach(|py| Ok(py.import("json")?.call_method1("loads", (json,))?.unbind()))
}

/// For an object that gives up the GIL while it works.
pub(crate) fn alone<'py, T>(this: &Bound<'py, T>) -> PyResult<PyRefMut<'py, T>>
where
    T: PyClass<Frozen = False>,
{
    this.try_borrow_mut().map_err(|_| {
        let class = <T as PyClass>::NAME;
        PyRuntimeError::new_err(format!(
            "another thread is using this {class}: give each thread its own, or take turns"
        ))
    })
}

pub(crate) fn text(value: impl Display) -> String {
    value.to_string()
}

pub(crate) fn texts(values: impl IntoIterator<Item: Display>) -> Vec<String> {
    values.into_iter().map(text).collect()
}

/// A player, or with none a spectator.
pub(crate) fn viewer(player: Option<u8>) -> Viewer {
    player.map_or(Viewer::Spectator, |player| Player::new(player).into())
}

pub(crate) fn mover(turn: Turn) -> Option<u8> {
    turn.player().map(Player::number)
}

/// Its kind and its winner.
pub(crate) fn outcome(outcome: Option<Outcome>) -> (Option<&'static str>, Option<u8>) {
    match outcome {
        Some(Outcome::Win(team)) => (Some("win"), Some(team.number())),
        Some(Outcome::Draw) => (Some("draw"), None),
        other => (other.map(|_| "no_result"), None),
    }
}

/// Its code and its sentence.
pub(crate) fn ending(ending: Option<Ending>) -> Option<(String, String)> {
    ending.map(|ending| (ending.code(), ending.to_string()))
}
