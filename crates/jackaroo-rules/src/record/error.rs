//! Why a record cannot be read.

use alloc::boxed::Box;

use game_trait::Excerpt;

use super::{Record, header::VERSION};
use crate::{DealError, Ending, MoveTextError, ParsePositionError, RulesError};

/// A record that cannot be read: where, why, and what came before.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {kind}")]
pub struct ReadError {
    line: u64,
    kind: ReadErrorKind,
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

/// The reason for a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// There is no `Jackaroo` tag.
    #[error("the text is not a Jackaroo record: one starts with [Jackaroo \"{VERSION}\"]")]
    NoGame,
    /// The `Jackaroo` tag gives a format version that this release does not read.
    #[error("the record has format version {0}, and this release reads version {VERSION}")]
    UnknownVersion(Excerpt),
    /// A tag's value never ends.
    #[error("the tag {0} never ends: write one as [Name \"value\"]")]
    BrokenTag(Excerpt),
    /// A tag of this name comes twice.
    #[error("the tag {0} comes twice")]
    TagRepeated(Excerpt),
    /// The record has over 256 tags.
    #[error("the record has more than the limit of {} tags", game_trait::TagError::MAX_TAGS)]
    TooManyTags,
    /// There is neither a `Rules` tag nor a `Start` tag.
    #[error("the record does not name its rules: add a tag such as [Rules \"4n\"]")]
    NoRules,
    /// The `Rules` tag cannot be read.
    #[error("in the Rules tag, {0}")]
    Rules(RulesError),
    /// The `Start` tag is not a valid position.
    #[error("in the Start tag, {0}")]
    Start(ParsePositionError),
    /// The `Start` position has other rules than the `Rules` tag.
    #[error("the Start position has other rules than the Rules tag")]
    RulesDiffer,
    /// A deal is unreadable, or does not fit.
    #[error(transparent)]
    Deal(DealError),
    /// A move is unreadable or illegal.
    #[error(transparent)]
    Move(MoveTextError),
    /// An `end` line names no ending.
    #[error(
        "{0} is not an ending: write all-safe TEAM, resignation PLAYER, timeout PLAYER or abandonment"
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
}
