//! Why a record refuses a tag.

use game_trait::Excerpt;

/// Why a tag of a game's record cannot be set or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum TagError {
    /// The name is not one that a tag can have.
    #[error("{0} is not a tag name: use a letter, then up to 63 letters, digits or underscores")]
    BadName(Excerpt),
    /// The record keeps this tag in step with its game.
    #[error("the tag {0} follows from the game, and cannot be edited")]
    Reserved(Excerpt),
    /// The value is over [`MAX_VALUE_BYTES`](Self::MAX_VALUE_BYTES).
    #[error("a tag's value may have at most {} bytes", Self::MAX_VALUE_BYTES)]
    TooLong,
    /// The record already has [`MAX_TAGS`](Self::MAX_TAGS).
    #[error("a record holds at most {} tags", Self::MAX_TAGS)]
    TooMany,
}

impl TagError {
    /// The most bytes in one tag's value.
    pub const MAX_VALUE_BYTES: usize = 1 << 16;
    /// The most tags in a record, besides those that describe the game itself.
    pub const MAX_TAGS: usize = 256;
}
