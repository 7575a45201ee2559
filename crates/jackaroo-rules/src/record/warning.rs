//! What the reader tidied.

use game_trait::Excerpt;

/// Something odd in a record that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[error("line {line}: {kind}")]
pub struct Warning {
    pub(super) line: u64,
    pub(super) kind: WarningKind,
}

impl Warning {
    /// The line of the file, from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// What was odd, and what was done about it.
    pub const fn kind(&self) -> &WarningKind {
        &self.kind
    }
}

/// The cause of a [`Warning`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum WarningKind {
    /// Text above the tags, such as a title, was kept as a comment.
    #[error("{0} is not a tag, and was kept as a comment")]
    Title(Excerpt),
}
