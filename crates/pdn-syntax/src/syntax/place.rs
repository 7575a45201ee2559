//! Where something stands in a file.

use core::fmt;

/// A line and a column, both from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// The line of the file.
    pub line: u64,
    /// The character of that line.
    pub column: u64,
}

impl Place {
    pub(super) fn pass(&mut self, text: &[u8]) {
        for &byte in text {
            match byte {
                b'\n' => *self = Self { line: self.line + 1, column: 1 },
                // UTF-8's continuation bytes start no new column.
                0x80..0xC0 => {}
                _ => self.column += 1,
            }
        }
    }
}

impl Default for Place {
    fn default() -> Self {
        Self { line: 1, column: 1 }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
