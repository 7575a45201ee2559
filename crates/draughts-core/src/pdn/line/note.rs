//! A note on a move, and why one is refused.

use alloc::string::String;
use core::fmt;

use game_support::{TagError, padded};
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
    NoSuchPly(usize),
    /// The strength is not made of `!` and `?`.
    NotAStrength(Excerpt),
    /// The variation is empty, or starts from another position.
    NotAnAlternative,
    /// The text is over 64 KiB.
    TooLong,
    /// The variations would be nested too deeply to be read again.
    TooDeep,
}

impl fmt::Display for NoteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (bytes, depth) = (TagError::MAX_VALUE_BYTES, MAX_DEPTH);
        padded(f, |f| match self {
            Self::NoSuchPly(ply) => write!(f, "the line has no move at ply {ply}"),
            Self::NotAStrength(marks) => {
                write!(f, "{marks} is not a move strength: write one as !, ?! or (?)")
            }
            Self::NotAnAlternative => f.write_str(
                "a variation needs a move, from the position before the move that it replaces",
            ),
            Self::TooLong => write!(f, "a note may have at most {bytes} bytes"),
            Self::TooDeep => write!(f, "variations may be nested {depth} deep at most"),
        })
    }
}
