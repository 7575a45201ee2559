//! Why a record cannot be read.

use alloc::boxed::Box;
use core::{error::Error, fmt};

use game_support::{MALFORMED_TEXT, NOT_AN_ENCODING, TagError};
use game_trait::Excerpt;

use super::{Record, VERSION};
use crate::cards::DealError;
use crate::moves::Ending;
use crate::rules::RulesError;
use crate::text::{MoveTextError, ParsePositionError};

/// A line's number, and what is wrong there.
pub(super) type Fault = (u64, ReadErrorKind);

/// A record that cannot be read: where, why, and what came before.
#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct ReadError {
    line: u64,
    kind: ReadErrorKind,
    #[cfg_attr(feature = "serde", serde(skip))]
    partial: Box<Record>,
}

impl ReadError {
    pub(super) fn new(line: u64, kind: ReadErrorKind, partial: Record) -> Self {
        Self { line, kind, partial: Box::new(partial) }
    }

    /// The line of the file, from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The reason.
    pub const fn kind(&self) -> &ReadErrorKind {
        &self.kind
    }

    /// The tags, and the steps before the fault. After a fault in the tags, the game is the default.
    pub fn partial(&self) -> &Record {
        &self.partial
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.kind)
    }
}

impl Error for ReadError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        self.kind.source()
    }
}

/// The reason for a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// There is no `Jackaroo` tag.
    #[error("the text is not a Jackaroo record: one starts with [Jackaroo \"{VERSION}\"]")]
    NoGame,
    /// The `Jackaroo` tag gives a format version that this release does not read.
    #[error("the record has format version {0}, and this release reads 1 to {VERSION}")]
    UnknownVersion(Excerpt),
    /// A tag's value never ends.
    #[error("the tag {0} never ends: write one as [Name \"value\"]")]
    BrokenTag(Excerpt),
    /// A tag of this name comes twice.
    #[error("the tag {0} comes twice")]
    TagRepeated(Excerpt),
    /// The record has over 256 tags.
    #[error("the record has more than the limit of {} tags", TagError::MAX_TAGS)]
    TooManyTags,
    /// There is neither a `Rules` tag nor a `Start` tag.
    #[error("the record does not name its rules: add a tag such as [Rules \"4n\"]")]
    NoRules,
    /// The `Rules` tag cannot be read.
    #[error("in the Rules tag, {0}")]
    Rules(#[source] RulesError),
    /// The `Start` tag is not a valid position.
    #[error("in the Start tag, {0}")]
    Start(#[source] ParsePositionError),
    /// The `Start` position has other rules than the `Rules` tag.
    #[error("the Start position has other rules than the Rules tag")]
    RulesDiffer,
    /// A deal is unreadable, or does not fit.
    #[error("{0}")]
    Deal(#[source] DealError),
    /// A move is unreadable or illegal.
    #[error("{0}")]
    Move(#[source] MoveTextError),
    /// An `end` line names no ending.
    #[error(
        "{0} is not an ending: write all-safe TEAM, resignation PLAYER, timeout PLAYER, \
         abandonment or unfinished"
    )]
    UnknownEnding(Excerpt),
    /// The `end` line gives this ending, which the table or the moves rule out.
    #[error("the ending does not fit this game: {0}")]
    WrongEnding(Ending),
    /// A line stands in the wrong part of the record, or a second record follows.
    #[error(
        "this line is out of place: a record is one game, with its tags first and its end last"
    )]
    OutOfOrder,
    /// The input has more bytes than this limit, which [`Reader`](super::Reader) can raise.
    #[error("the record is larger than the limit of {0} bytes")]
    TooLarge(usize),
    /// No encoding has this label.
    #[error("{0} {NOT_AN_ENCODING}")]
    UnknownEncoding(Excerpt),
    /// The text stops before the `end` line that closes a record.
    #[error("the record is cut short: a whole one closes with a line such as `end unfinished`")]
    CutShort,
    /// The bytes are not text in the encoding that was tried.
    #[error("{MALFORMED_TEXT}")]
    MalformedText,
}
