//! Sides, squares and sets of squares as text.

use core::{fmt, str::FromStr};

use draughts_core::notation::Name;
use game_support::{Lenient, padded, write_joined};
use game_trait::Excerpt;

use crate::board::{ParseSquareError, Square, SquareSet};

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads a number, or an algebraic name: `a1` is square 4 and `h8` is square 29.
impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let square =
            Name::whole(text.plain().trimmed()).and_then(|name| match name.file_and_rank() {
                Some((file, rank)) => Self::at(rank, 7 - file),
                None => Self::new(name.number()?),
            });
        square.ok_or_else(|| ParseSquareError(Excerpt::new(text.trimmed())))
    }
}

/// The squares, separated by commas.
impl fmt::Display for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| write_joined(f, *self, ","))
    }
}

/// Reads squares with commas between them, in any order. An empty text is the empty set.
impl FromStr for SquareSet {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.plain().trimmed().split_terminator(',').map(str::parse::<Square>).collect()
    }
}
