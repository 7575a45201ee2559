//! A game of any file that cannot be read.

use alloc::string::{String, ToString};
use alloc::{boxed::Box, vec::Vec};
use core::fmt::{self, Display};

use serde::Serialize;
use serde_json::Value;

use crate::record::Record;
use crate::refusal::{BadInput, Refusal, data_of, innermost, variant_of};
use crate::values::Rules;

/// A game that cannot be read: where, why, and what came before.
///
/// It serialises as `error`, `code`, `reason`, `game`, `line`, `column` and `candidates`.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[serde(transparent)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, Default, Serialize)]
struct Details {
    error: String,
    code: String,
    reason: Value,
    game: u64,
    line: u64,
    column: u64,
    candidates: Vec<Rules>,
    #[serde(skip)]
    partial: Option<Record>,
}

impl ReadError {
    pub(super) fn new(
        [game, line, column]: [u64; 3],
        error: &impl Display,
        kind: &impl Serialize,
        partial: Record,
        candidates: Vec<Rules>,
    ) -> Self {
        let (error, reason, partial) = (error.to_string(), data_of(kind), Some(partial));
        let code = variant_of(&reason).0.into();
        Self(Box::new(Details { error, code, reason, game, line, column, candidates, partial }))
    }

    /// A fault of the whole file.
    pub(super) fn of_file(code: &str, error: impl Display) -> Self {
        let (error, code, reason) = (error.to_string(), code.into(), code.into());
        let start = Details { game: 1, line: 1, column: 1, ..Details::default() };
        Self(Box::new(Details { error, code, reason, ..start }))
    }

    pub(super) fn io(error: &std::io::Error) -> Self {
        Self::of_file("io", format_args!("the input cannot be read: {error}"))
    }

    pub(super) fn no_game() -> Self {
        Self::of_file("no_game", "the text holds no game: it has neither a tag nor a move")
    }

    pub(super) fn several_games(first: Record) -> Self {
        let mut error = Self::of_file(
            "several_games",
            "the text holds more than one game: read it as a collection",
        );
        (error.0.game, error.0.partial) = (2, Some(first));
        error
    }

    /// Which game of the file it is, from 1.
    pub fn game(&self) -> u64 {
        self.0.game
    }

    /// The line of the file, from 1.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// The character of that line, from 1. In a Jackaroo record it is 1.
    pub fn column(&self) -> u64 {
        self.0.column
    }

    /// One word to match on, such as `move`, `cut_short` or `in_doubt`: the variant of its crate's
    /// `ReadErrorKind` or `Flaw`, in snake case.
    pub fn code(&self) -> &str {
        &self.0.code
    }

    /// As [`Refusal::reason_json`].
    pub fn reason_json(&self) -> String {
        innermost(&self.0.reason).to_string()
    }

    /// The games that it may be, the commonest first, if it is in doubt. Otherwise none.
    pub fn candidates(&self) -> &[Rules] {
        &self.0.candidates
    }

    /// The game's tags, and its moves before the fault. `None` if no game was found.
    pub fn partial(&self) -> Option<&Record> {
        self.0.partial.as_ref()
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.error)
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        BadInput::InvalidRecord.because(&error)
    }
}
