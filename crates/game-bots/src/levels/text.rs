//! A level as text.

use core::{fmt, str::FromStr};

use game_support::{Lenient, padded};
use game_trait::Excerpt;

use super::level::Level;

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| write!(f, "level{}", self.number()))
    }
}

/// Reads `level3`, `Level 3` or just `3`.
impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let plain = text.plain();
        let number = plain.after("level").unwrap_or(&plain).number();
        number.and_then(Self::new).ok_or_else(|| ParseLevelError(Excerpt::new(text)))
    }
}

#[cfg(feature = "serde")]
game_support::serde_as_text!(Level => "a level, from level1 to level5");

/// A text that names no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct ParseLevelError(Excerpt);

impl ParseLevelError {
    /// The text that was given.
    pub const fn text(&self) -> Excerpt {
        self.0
    }
}

impl fmt::Display for ParseLevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| write!(f, "there is no level {}: the levels are level1 to level5", self.0))
    }
}
