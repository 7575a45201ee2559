//! Why a language or a catalogue is refused.

use alloc::string::String;
use core::fmt;

use game_trait::Excerpt;

use super::LANGUAGES;
use super::vet::{APP_PREFIX, MAX_NESTING};
use crate::display::{padded, write_joined};

/// Why a language or a catalogue is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
pub enum CatalogueFault {
    /// This is not a language tag.
    NotALanguage(Excerpt),
    /// This language is not built in, and no catalogue was given.
    NoCatalogue(Excerpt),
    /// The catalogue has a mistake.
    Mistake {
        /// Where, from 1.
        line: usize,
        /// What is wrong.
        cause: Mistake,
    },
}

/// What is wrong with a line of a catalogue.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
pub enum Mistake {
    Syntax(String),
    TooDeep,
    Repeated(String),
    TermNamedAsMessage(String),
    UnknownMessage(String),
    UnknownVariable { message: String, variable: String },
    UnknownReference(String),
    Unwritable(String),
}

impl fmt::Display for CatalogueFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match self {
            Self::NotALanguage(tag) => {
                write!(f, "{tag} is not a language tag: write one as `ar` or `fr-CA`")
            }
            Self::NoCatalogue(tag) => {
                write!(f, "there are no messages in {tag}: the built-in languages are ")?;
                write_joined(f, LANGUAGES, ", ")
            }
            Self::Mistake { line, cause } => write!(f, "line {line} of the catalogue: {cause}"),
        })
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Syntax(reason) => write!(f, "this is not Fluent: {reason}"),
            Self::TooDeep => write!(f, "more than {MAX_NESTING} brackets are open"),
            Self::Repeated(id) => write!(f, "`{id}` is given a second time"),
            Self::TermNamedAsMessage(id) => write!(f, "the term `-{id}` has the name of a message"),
            Self::UnknownMessage(id) => write!(
                f,
                "this game has no message `{id}`, and an app's own start with `{APP_PREFIX}`"
            ),
            Self::UnknownVariable { message, variable } => {
                write!(f, "`{message}` has no variable `${variable}`")
            }
            Self::UnknownReference(id) => write!(f, "`{id}` is not defined in this language"),
            Self::Unwritable(id) => write!(
                f,
                "`{id}` cannot be written: it has no text, or leads back to itself, or to a \
                 message that needs other variables"
            ),
        }
    }
}
