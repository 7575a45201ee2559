//! Errors, in the form in which JavaScript catches them.

use std::fmt::Display;

use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::json;

/// What an exported function gives.
pub type Answer<T = String> = Result<T, Fault>;

/// What kind of input was wrong.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FaultCode {
    /// An argument has the wrong type, or is out of range.
    InvalidArgument,
    /// A text is not this game's rules.
    InvalidRules,
    /// A text is not a position of this game.
    InvalidPosition,
    /// JSON is not the game, view or other value that was expected.
    InvalidData,
    /// A record cannot be read.
    InvalidRecord,
    /// A record cannot have this tag.
    InvalidTag,
    /// A language or its catalogue cannot be used.
    InvalidCatalogue,
}

/// An error. It is thrown as JSON, from which JavaScript builds a `GameError`.
#[derive(Debug, Serialize)]
pub struct Fault {
    message: String,
    code: Option<FaultCode>,
    /// The JSON of the rule in the way, in place of a code.
    reason: Option<String>,
}

impl Fault {
    /// Bad input.
    pub fn new(code: FaultCode, message: &dyn Display) -> Self {
        Self { message: message.to_string(), code: Some(code), reason: None }
    }

    /// Something that the rules do not allow.
    pub fn refusal(reason: &(impl Display + Serialize)) -> Self {
        Self { message: reason.to_string(), code: None, reason: Some(json(reason)) }
    }

    /// A move from a viewer for whom the game does not wait.
    pub fn out_of_turn() -> Self {
        Self {
            message: "it is not your turn".into(),
            code: None,
            reason: Some(json("out_of_turn")),
        }
    }

    /// These words, for a viewer for whom the game does not wait.
    #[must_use]
    pub fn into_out_of_turn(self) -> Self {
        Self::out_of_turn().with_message(self.message)
    }

    /// This fault in other words.
    #[must_use]
    pub fn with_message(self, message: String) -> Self {
        Self { message, ..self }
    }
}

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        json(&fault).into()
    }
}

/// Turns a library's error into a [`Fault`].
pub trait OrFault<T> {
    /// The value, or the error's message with this code.
    ///
    /// # Errors
    /// This is an error.
    fn or_fault(self, code: FaultCode) -> Answer<T>;
}

impl<T, E: Display> OrFault<T> for Result<T, E> {
    fn or_fault(self, code: FaultCode) -> Answer<T> {
        self.map_err(|error| Fault::new(code, &error))
    }
}
