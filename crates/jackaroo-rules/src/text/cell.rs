//! A cell as text.

use core::{fmt, str::FromStr};

use game_support::{Lenient, padded};
use game_trait::Excerpt;

use crate::board::Cell;

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.safe_number() {
            Some(number) => padded(f, |f| write!(f, "s{number}")),
            None => self.0.fmt(f),
        }
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, ParseCellError> {
        let text = text.plain();
        let cell = match text.after("s") {
            Some(number) => number.number().and_then(Self::safe),
            None => text.number().and_then(Self::track),
        };
        cell.ok_or_else(|| ParseCellError(Excerpt::new(text.trimmed())))
    }
}

/// A text that names no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[error("there is no cell {0}: a cell is a number on the track, or s1 to s4")]
pub struct ParseCellError(Excerpt);

impl ParseCellError {
    /// The text that was given.
    pub const fn text(&self) -> Excerpt {
        self.0
    }
}
