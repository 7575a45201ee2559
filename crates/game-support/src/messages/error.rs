//! Why a game's messages cannot be loaded.

use alloc::string::String;

use game_trait::Excerpt;

/// Why a language or a catalogue was refused. Each rules crate has it as `messages::MessagesError`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum MessagesError {
    /// This is not a language tag.
    #[error("{0} is not a language tag: write one as `ar` or `fr-CA`")]
    NotALanguage(Excerpt),
    /// The language is not built in, and no catalogue was given.
    #[error(
        "there are no messages in {language}: the built-in languages are {}",
        built_in.join(", ")
    )]
    NoCatalogue {
        /// Its tag.
        language: Excerpt,
        /// The tags of those that are.
        built_in: &'static [&'static str],
    },
    /// The catalogue has a mistake.
    #[error("line {line} of the catalogue: {cause}")]
    Mistake {
        /// Where, from 1.
        line: usize,
        /// What is wrong.
        cause: CatalogueMistake,
    },
    /// The catalogue is longer than this many bytes.
    #[error("the catalogue is too long: the limit is {0} bytes")]
    TooLong(usize),
}

/// What is wrong with a line of a Fluent catalogue.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum CatalogueMistake {
    /// It is not Fluent, for this reason.
    #[error("this is not Fluent: {0}")]
    Syntax(String),
    /// One message or term opens more than this many brackets.
    #[error("one message opens more than {0} brackets")]
    TooManyBrackets(usize),
    /// It is Fluent, but in this form, which a catalogue may not have.
    #[error("a catalogue may not have {0}")]
    Unsupported(&'static str),
    /// This id is given a second time.
    #[error("`{0}` is given a second time")]
    Repeated(String),
    /// This term has the id of a message.
    #[error("the term `-{0}` has the name of a message")]
    TermNamedAsMessage(String),
    /// The game has no message with this id, and it does not start with `app-`.
    #[error("this game has no message `{0}`, and an app's own start with `app-`")]
    UnknownMessage(String),
    /// A message uses a variable that it is not given.
    #[error("`{message}` has no variable `${variable}`")]
    UnknownVariable {
        /// The message's id.
        message: String,
        /// The variable's name.
        variable: String,
    },
    /// This message, term or function is used, and is not defined.
    #[error("`{0}` is not defined in this language")]
    UnknownReference(String),
    /// This message has no text, or leads back to itself, or to one that needs other variables.
    #[error(
        "`{0}` cannot be written: it has no text, or leads back to itself, or to a message that \
         needs other variables"
    )]
    Unwritable(String),
}
