//! Why a record refuses a tag.

use crate::{
    Excerpt,
    support::{LONGEST_TEXT, Tags},
};

/// Why a tag of a game's record cannot be set or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TagError {
    /// The name is not one that a tag can have.
    #[error("{0} is not a tag name: use a letter, then up to 63 letters, digits or underscores")]
    BadName(Excerpt),
    /// The record keeps this tag in step with its game.
    #[error("the tag {0} follows from the game, and cannot be edited")]
    Reserved(Excerpt),
    /// The value is over 64 KiB.
    #[error("a tag's value may have at most {LONGEST_TEXT} bytes")]
    TooLong,
    /// The record has as many tags as it can hold.
    #[error("a record holds at most {} tags", Tags::MOST)]
    TooMany,
}
