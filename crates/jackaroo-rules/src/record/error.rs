//! Why a record cannot be read.

use alloc::boxed::Box;
use core::{error::Error, fmt};

use game_support::TagError;
use game_support::{NOT_AN_ENCODING, padded};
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
        padded(f, |f| write!(f, "line {}: {}", self.line, self.kind))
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
    NoGame,
    /// The `Jackaroo` tag gives a format version that this release does not read.
    UnknownVersion(Excerpt),
    /// A tag's value never ends.
    BrokenTag(Excerpt),
    /// A tag of this name comes twice.
    TagRepeated(Excerpt),
    /// The record has over 256 tags.
    TooManyTags,
    /// There is neither a `Rules` tag nor a `Start` tag.
    NoRules,
    /// The `Rules` tag cannot be read.
    Rules(#[source] RulesError),
    /// The `Start` tag is not a valid position.
    Start(#[source] ParsePositionError),
    /// The `Start` position has other rules than the `Rules` tag.
    RulesDiffer,
    /// A deal is unreadable, or does not fit.
    Deal(#[source] DealError),
    /// A move is unreadable or illegal.
    Move(#[source] MoveTextError),
    /// An `end` line names no ending.
    UnknownEnding(Excerpt),
    /// The `end` line gives this ending, which the table or the moves rule out.
    WrongEnding(Ending),
    /// A line stands in the wrong part of the record, or a second record follows.
    OutOfOrder,
    /// The input has more bytes than this limit, which [`Reader`](super::Reader) can raise.
    TooLarge(usize),
    /// No encoding has this label.
    UnknownEncoding(Excerpt),
    /// The text stops before the `end` line that closes a record.
    CutShort,
    /// The bytes are not text in the encoding that was tried.
    MalformedText,
}

impl fmt::Display for ReadErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            match self {
            Self::NoGame => {
                write!(f, "the text is not a Jackaroo record: one starts with [Jackaroo \"{VERSION}\"]")
            }
            Self::UnknownVersion(version) => write!(
                f,
                "the record has format version {version}, and this release reads 1 to {VERSION}"
            ),
            Self::BrokenTag(tag) => write!(f, "the tag {tag} never ends: write one as [Name \"value\"]"),
            Self::TagRepeated(name) => write!(f, "the tag {name} comes twice"),
            Self::TooManyTags => {
                write!(f, "the record has more than the limit of {} tags", TagError::MAX_TAGS)
            }
            Self::NoRules => {
                f.write_str("the record does not name its rules: add a tag such as [Rules \"4n\"]")
            }
            Self::Rules(reason) => write!(f, "in the Rules tag, {reason}"),
            Self::Start(reason) => write!(f, "in the Start tag, {reason}"),
            Self::RulesDiffer => f.write_str("the Start position has other rules than the Rules tag"),
            Self::Deal(reason) => write!(f, "{reason}"),
            Self::Move(reason) => write!(f, "{reason}"),
            Self::UnknownEnding(text) => write!(
                f,
                "{text} is not an ending: write all-safe TEAM, resignation PLAYER, timeout PLAYER, \
                 abandonment or unfinished"
            ),
            Self::CutShort => f.write_str(
                "the record is cut short: a whole one closes with a line such as `end unfinished`",
            ),
            Self::WrongEnding(ending) => write!(f, "the ending does not fit this game: {ending}"),
            Self::OutOfOrder => f.write_str(
                "this line is out of place: a record is one game, with its tags first and its end last",
            ),
            Self::TooLarge(limit) => write!(f, "the record is larger than the limit of {limit} bytes"),
            Self::MalformedText => f.write_str(game_support::MALFORMED_TEXT),
            Self::UnknownEncoding(label) => write!(f, "{label} {NOT_AN_ENCODING}"),
        }
        })
    }
}
