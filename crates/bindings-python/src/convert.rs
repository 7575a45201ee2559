//! Values and errors on their way to and from Python.

use std::{fmt::Display, str::FromStr};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

/// An error, a warning or an ending: its sentence, and its JSON.
pub(crate) type Described = (String, String);

pub(crate) fn describe(value: &(impl Display + Serialize)) -> PyResult<Described> {
    Ok((value.to_string(), to_json(value)?))
}

pub(crate) fn to_json(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(|error| PyRuntimeError::new_err(error.to_string()))
}

pub(crate) fn from_json<T: DeserializeOwned>(text: &str) -> PyResult<T> {
    serde_json::from_str(text).map_err(|error| invalid("invalid_data", error))
}

/// As `from_json`, for what may be the JSON of another game or another class.
pub(crate) fn load<T: DeserializeOwned>(game: &str, class: &str, text: &str) -> PyResult<T> {
    serde_json::from_str(text).map_err(|error| {
        invalid("invalid_data", format!("that is not the JSON of a {game} {class}: {error}"))
    })
}

pub(crate) fn texts(values: impl IntoIterator<Item: Display>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

/// The rules that a text names, or else the game's usual ones.
pub(crate) fn rules_of<R>(text: Option<&str>) -> PyResult<R>
where
    R: Default + FromStr<Err: Display + Serialize>,
{
    let rules = text.map_or_else(|| Ok(R::default()), str::parse);
    rules.map_err(|error| exception("ParseError", Some("invalid_rules"), describe(&error)))
}

pub(crate) fn invalid_position(error: impl Display + Serialize) -> PyErr {
    exception("ParseError", Some("invalid_position"), describe(&error))
}

/// For a reason that has no form but its sentence.
pub(crate) fn invalid(code: &str, reason: impl Display) -> PyErr {
    exception("ParseError", Some(code), Ok((reason.to_string(), "null".into())))
}

pub(crate) fn invalid_tag(error: impl Display + Serialize) -> PyErr {
    exception("EditError", Some("invalid_tag"), describe(&error))
}

pub(crate) fn invalid_note(error: impl Display + Serialize) -> PyErr {
    exception("EditError", Some("invalid_note"), describe(&error))
}

pub(crate) fn illegal_move(error: impl Display + Serialize) -> PyErr {
    exception("IllegalMoveError", None, describe(&error))
}

/// An exception of the class of this name in `_errors.py`. With no code, it has the reason's name.
pub(crate) fn exception(class: &str, code: Option<&str>, error: PyResult<Described>) -> PyErr {
    let made = Python::attach(|py| {
        let class = py.import("checkers_jackaroo._errors")?.getattr(class)?;
        class.call_method1("_from_native", (error?, code)).map(PyErr::from_value)
    });
    made.unwrap_or_else(|failure| failure)
}
