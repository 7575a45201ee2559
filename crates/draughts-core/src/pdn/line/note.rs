//! A note on a move, and why one is refused.

use alloc::string::String;

use game_support::TagError;
use game_trait::Excerpt;

use super::Line;
use crate::pdn::{Dialect, flaw::MAX_DEPTH};

/// Something written about a move.
///
/// It displays as in PDN, such as `{a comment}`, with a variation's moves numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(bound = "P: crate::stored::Stored"))]
#[non_exhaustive]
pub enum Note<P: Dialect> {
    /// Marks such as `!`, `?!` or `(?)`. A move has at most one strength, and it comes first.
    Strength(String),
    /// A numbered glyph: `$14` is `Glyph(14)`.
    Glyph(u16),
    /// Any text. It is kept without the white space around it, and not at all if that is all.
    Comment(String),
    /// What might have been played in place of the move.
    Variation(Line<P>),
}

/// Why a note cannot be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum NoteError {
    /// The line is shorter than this, or the note needs a move and the ply is 0.
    #[error("the line has no move at ply {0}")]
    NoSuchPly(usize),
    /// The strength is not made of `!` and `?`.
    #[error("{0} is not a move strength: write one as !, ?! or (?)")]
    NotAStrength(Excerpt),
    /// The variation is empty, or starts from another position.
    #[error("a variation needs a move, from the position before the move that it replaces")]
    NotAnAlternative,
    /// The text is over 64 KiB.
    #[error("a note may have at most {} bytes", TagError::MAX_VALUE_BYTES)]
    TooLong,
    /// The variations would be nested too deeply to be read again.
    #[error("variations may be nested {MAX_DEPTH} deep at most")]
    TooDeep,
}
