//! One error for every game, as plain data.

use alloc::string::{String, ToString};
use core::fmt::Display;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The variants that only wrap another error.
const WRAPPERS: [&str; 5] = ["illegal", "syntax", "misuse", "deal", "move"];

/// Why something was refused, in any game. Whatever gave it has not changed.
///
/// It displays as an English sentence. Its JSON is `{"error", "code", "reason"}`, and it loads from
/// that, with or without the `code`. A format that does not describe itself, as `postcard`, cannot load it.
///
/// ```
/// use any_game::{Refusal, checkers_rules};
///
/// let error = checkers_rules::Game::default().play_text("8-12").unwrap_err();
/// let refusal = Refusal::new(&error);
/// assert_eq!((refusal.code(), &*refusal.reason_json()), ("occupied", r#"{"occupied":12}"#));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(from = "Sent")]
#[error("{error}")]
pub struct Refusal {
    error: String,
    code: String,
    /// The Rust error, with its wrappers.
    pub(crate) reason: Value,
}

#[derive(Deserialize)]
struct Sent {
    error: String,
    code: Option<String>,
    reason: Value,
}

impl From<Sent> for Refusal {
    fn from(Sent { error, code, reason }: Sent) -> Self {
        let code = code.unwrap_or_else(|| variant_of(innermost(&reason)).0.into());
        Self { error, code, reason }
    }
}

impl Refusal {
    /// The refusal that an error of a rules crate is.
    pub fn new(error: &(impl Display + Serialize)) -> Self {
        Sent { error: error.to_string(), code: None, reason: data_of(error) }.into()
    }

    /// One word to match on: the rule in the way, as `capture_forced`, or a [`BadInput`].
    pub fn code(&self) -> &str {
        &self.code
    }

    /// The JSON of the innermost variant, as `{"capture_forced":"15x22"}`. `null` if there is only
    /// a sentence.
    pub fn reason_json(&self) -> String {
        innermost(&self.reason).to_string()
    }

    /// What kind of input was wrong. `None` if it is a rule that is in the way.
    pub fn bad_input(&self) -> Option<BadInput> {
        BadInput::deserialize(Value::from(self.code())).ok()
    }

    pub(crate) fn other_game() -> Self {
        BadInput::InvalidArgument.saying("that belongs to another game")
    }
}

/// The [`code`](Refusal::code) of a refusal that is about no rule of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BadInput {
    /// An argument is out of range, or of another game.
    InvalidArgument,
    /// A text is not this game's rules.
    InvalidRules,
    /// A text is not a position of this game.
    InvalidPosition,
    /// Stored data is not the game, view or other value that was expected.
    InvalidData,
    /// A record cannot be read.
    InvalidRecord,
    /// A record cannot have this tag.
    InvalidTag,
    /// A record cannot have this note.
    InvalidNote,
    /// A language or its catalogue cannot be used.
    InvalidCatalogue,
}

impl BadInput {
    /// The refusal of such input, with `error` as its sentence and its reason.
    pub(crate) fn because(self, error: &(impl Display + Serialize)) -> Refusal {
        Refusal { reason: data_of(error), ..self.saying(error) }
    }

    /// The refusal of such input, with only a sentence.
    pub fn saying(self, sentence: impl Display) -> Refusal {
        let code = variant_of(&data_of(&self)).0.into();
        Refusal { error: sentence.to_string(), code, reason: Value::Null }
    }
}

/// For `map_err`.
pub(crate) fn refused(error: impl Display + Serialize) -> Refusal {
    Refusal::new(&error)
}

pub(crate) fn data_of(value: &impl Serialize) -> Value {
    // Only a map whose keys are not text can fail, and no error has one.
    serde_json::to_value(value).unwrap_or_default()
}

/// The name of the variant that has this form, and its data.
pub(crate) fn variant_of(data: &Value) -> (&str, &Value) {
    let with_data = data.as_object().and_then(|object| object.iter().next());
    with_data.map_or((data.as_str().unwrap_or_default(), &Value::Null), |(name, data)| (name, data))
}

pub(crate) fn innermost(reason: &Value) -> &Value {
    match variant_of(reason) {
        (name, inner) if WRAPPERS.contains(&name) => innermost(inner),
        _ => reason,
    }
}
