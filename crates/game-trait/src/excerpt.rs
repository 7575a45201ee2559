//! Quoting bad input in an error.

use core::fmt::{self, Display, Write};

/// The start of a text that could not be read, kept in an error without allocating.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Excerpt {
    bytes: [u8; 22],
    length: u8,
    cut: bool,
}

impl Excerpt {
    /// Keeps as much of `text` as fits.
    pub fn new(text: &str) -> Self {
        let mut bytes = [0; 22];
        let longest = text.len().min(bytes.len());
        let length = (0..=longest).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
        bytes[..length].copy_from_slice(&text.as_bytes()[..length]);
        Self { bytes, length: length as u8, cut: length < text.len() }
    }

    /// The text that was kept: all of it, unless it was long.
    pub fn as_str(&self) -> &str {
        core::str::from_utf8(&self.bytes[..usize::from(self.length)]).unwrap_or_default()
    }
}

/// In backquotes, and with control characters escaped, so that it cannot forge a line of a log.
impl Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('`')?;
        for letter in self.as_str().chars() {
            match letter {
                '"' | '\'' | '\\' => f.write_char(letter)?,
                _ => write!(f, "{}", letter.escape_debug())?,
            }
        }
        f.write_str(if self.cut { "…`" } else { "`" })
    }
}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}
