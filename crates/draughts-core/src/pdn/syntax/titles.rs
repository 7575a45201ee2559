//! The text around a game: titles and `%` lines.

use alloc::{string::String, vec::Vec};

use game_support::TagError;
use game_trait::Excerpt;

/// Lines of text, up to a limit, since a file may have any amount between its games.
#[derive(Default)]
pub(crate) struct Titles {
    pub(crate) lines: Vec<String>,
    bytes: usize,
    /// The first line that was over the limit.
    pub(super) left_out: Option<Excerpt>,
}

impl Titles {
    pub(super) fn push(&mut self, line: &str) {
        self.bytes = self.bytes.saturating_add(line.len() + 1);
        if self.bytes > TagError::MAX_VALUE_BYTES {
            self.left_out.get_or_insert_with(|| Excerpt::new(line));
        } else {
            self.lines.push(line.trim_end().into());
        }
    }

    #[inline]
    pub(super) fn append(&mut self, later: &mut Self) {
        if later.bytes > 0 {
            let later = core::mem::take(later);
            later.lines.iter().for_each(|line| self.push(line));
            self.left_out = self.left_out.or(later.left_out);
        }
    }
}
