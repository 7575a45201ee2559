//! Going through a record's text, line by line.

use alloc::vec::Vec;

use game_support::plain_char;

use super::comments::{ABOVE_TAGS, Comments};
use super::warning::{Warning, WarningKind};

pub(super) const COMMENT_MARKS: [char; 2] = ['%', '#'];

/// The warnings kept for one record.
const MAX_WARNINGS: usize = 100;

/// The text that is left, without blank lines and comments.
pub(super) struct Lines<'a> {
    rest: &'a str,
    pub(super) number: u64,
    pub(super) warnings: Vec<Warning>,
    pub(super) comments: Comments,
    /// Where among the [`Comments`] the next one belongs.
    pub(super) place: usize,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            number: 1,
            warnings: Vec::new(),
            comments: Comments::default(),
            place: ABOVE_TAGS,
        }
    }

    /// The next line's number, and all the text from there on: a tag may be wrapped.
    pub(super) fn peek(&mut self) -> Option<(u64, &'a str)> {
        loop {
            self.advance(self.rest.len() - self.rest.trim_start_matches(is_filler).len());
            if !self.rest.starts_with(COMMENT_MARKS) {
                return (!self.rest.is_empty()).then_some((self.number, self.rest));
            }
            self.take();
        }
    }

    /// Moves past the line, and gives it without its comment.
    pub(super) fn take(&mut self) -> &'a str {
        let line = self.take_whole();
        let (entry, comment) = line.split_at(line.find(COMMENT_MARKS).unwrap_or(line.len()));
        if !comment.is_empty() {
            self.comments.push(self.place, ["", comment]);
        }
        entry.trim_end_matches(is_filler)
    }

    /// Moves past the line, and keeps it as a comment.
    pub(super) fn take_title(&mut self) -> &'a str {
        let line = self.take_whole();
        self.comments.push(self.place, ["% ", line]);
        line
    }

    fn take_whole(&mut self) -> &'a str {
        let line = self.rest.lines().next().unwrap_or_default();
        self.advance(line.len());
        line.trim_end_matches(is_filler)
    }

    /// Whether the text stops here, without even a line break.
    pub(super) const fn is_used_up(&self) -> bool {
        self.rest.is_empty()
    }

    pub(super) fn advance(&mut self, bytes: usize) {
        let (passed, rest) = self.rest.split_at(bytes);
        self.number += line_breaks(passed);
        self.rest = rest;
    }

    pub(super) fn warn(&mut self, line: u64, kind: WarningKind) {
        if self.warnings.len() < MAX_WARNINGS {
            let place = self.warnings.partition_point(|other| other.line <= line);
            self.warnings.insert(place, Warning { line, kind });
        }
    }
}

pub(super) fn line_breaks(text: &str) -> u64 {
    text.bytes().filter(|&byte| byte == b'\n').count() as u64
}

fn is_filler(letter: char) -> bool {
    plain_char(letter).is_none_or(|letter| letter.is_whitespace() || letter.is_control())
}
