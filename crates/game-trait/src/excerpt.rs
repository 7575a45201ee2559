//! Quoting bad input in an error.

use core::fmt::{self, Display, Write};

use arrayvec::ArrayString;

use crate::display::pad;

/// The start of a text that could not be read, kept in an error without allocating.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Excerpt {
    text: ArrayString<20>,
    cut: bool,
}

impl Excerpt {
    /// Keeps as many whole characters of `text` as fit in 20 bytes.
    pub fn new(text: &str) -> Self {
        let mut kept = ArrayString::new();
        let cut = text.chars().any(|letter| kept.try_push(letter).is_err());
        Self { text: kept, cut }
    }

    /// The text that was kept: all of it, unless it was long.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    const fn ellipsis(&self) -> &'static str {
        if self.cut { "…" } else { "" }
    }
}

/// In backquotes, and with control characters escaped, so that it cannot forge a line of a log.
impl Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("`{}{}`", Escaped(self.as_str()), self.ellipsis()))
    }
}

struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '"' | '\'' | '\\' => f.write_char(letter),
            _ => write!(f, "{}", letter.escape_debug()),
        })
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Excerpt {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{}{}", self.text, self.ellipsis()))
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Excerpt {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        alloc::string::String::deserialize(deserializer).map(|text| Self::new(&text))
    }
}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}
