//! Where something stands in a file.

/// A line and a column, both from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    /// The line of the file.
    pub(crate) line: u64,
    /// The character of that line.
    pub(crate) column: u64,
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
