//! Why a game's messages cannot be loaded.

use alloc::{format, string::String};
use core::fmt;

use game_trait::Excerpt;

/// Why a language or a catalogue was refused. Each rules crate has it as `messages::MessagesError`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum MessagesError {
    /// This is not a language tag.
    NotALanguage(Excerpt),
    /// The language is not built in, and no catalogue was given.
    NoCatalogue {
        /// Its tag.
        language: Excerpt,
        /// The tags of those that are.
        built_in: &'static [&'static str],
    },
    /// The catalogue has a mistake.
    Mistake {
        /// Where, from 1.
        line: usize,
        /// What is wrong.
        cause: CatalogueMistake,
    },
    /// The catalogue is longer than this many bytes.
    TooLong(usize),
}

/// What is wrong with a line of a Fluent catalogue.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum CatalogueMistake {
    /// It is not Fluent, for this reason.
    Syntax(String),
    /// One message or term opens more than this many brackets.
    TooManyBrackets(usize),
    /// It is Fluent, but in this form, which a catalogue may not have.
    Unsupported(&'static str),
    /// This id is given a second time.
    Repeated(String),
    /// This term has the id of a message.
    TermNamedAsMessage(String),
    /// The game has no message with this id, and it does not start with `app-`.
    UnknownMessage(String),
    /// A message uses a variable that it is not given.
    UnknownVariable {
        /// The message's id.
        message: String,
        /// The variable's name.
        variable: String,
    },
    /// This message, term or function is used, and is not defined.
    UnknownReference(String),
    /// This message has no text, or leads back to itself, or to one that needs other variables.
    Unwritable(String),
}

impl fmt::Display for MessagesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::NotALanguage(tag) => {
                format!("{tag} is not a language tag: write one as `ar` or `fr-CA`")
            }
            Self::NoCatalogue { language, built_in } => {
                let built_in = built_in.join(", ");
                format!(
                    "there are no messages in {language}: the built-in languages are {built_in}"
                )
            }
            Self::Mistake { line, cause } => format!("line {line} of the catalogue: {cause}"),
            Self::TooLong(max) => format!("the catalogue is too long: the limit is {max} bytes"),
        })
    }
}

impl fmt::Display for CatalogueMistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Syntax(reason) => format!("this is not Fluent: {reason}"),
            Self::TooManyBrackets(max) => format!("one message opens more than {max} brackets"),
            Self::Unsupported(form) => format!("a catalogue may not have {form}"),
            Self::Repeated(id) => format!("`{id}` is given a second time"),
            Self::TermNamedAsMessage(id) => format!("the term `-{id}` has the name of a message"),
            Self::UnknownMessage(id) => {
                format!("this game has no message `{id}`, and an app's own start with `app-`")
            }
            Self::UnknownVariable { message, variable } => {
                format!("`{message}` has no variable `${variable}`")
            }
            Self::UnknownReference(id) => format!("`{id}` is not defined in this language"),
            Self::Unwritable(id) => format!(
                "`{id}` cannot be written: it has no text, or leads back to itself, or to a \
                 message that needs other variables"
            ),
        })
    }
}
