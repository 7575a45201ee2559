//! A file's text, as the record readers want it.

use alloc::{collections::VecDeque, string::String};

/// The name of the usual encoding.
pub const UTF_8: &str = "UTF-8";

/// What a reader says of a [`Passage::Malformed`].
#[cfg(feature = "encodings")]
pub const MALFORMED_TEXT: &str = "these bytes are not text in the encoding that was tried: name \
    the file's encoding, such as windows-1251 or utf-16le, or save it as UTF-8";

/// What a reader says of a [`Passage::Malformed`].
#[cfg(not(feature = "encodings"))]
pub const MALFORMED_TEXT: &str =
    "these bytes are not UTF-8: save the file so, or build with the feature `encodings`";

/// What a reader says of an unknown label.
pub const NOT_AN_ENCODING: &str =
    "is not the label of an encoding, such as utf-8, windows-1251 or windows-1256";

/// A line that is not plainly in the file's encoding. The later variant is the graver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Passage {
    /// It is not UTF-8, and was taken to be in the encoding of this name.
    Guessed(&'static str),
    /// Some of its bytes mean nothing.
    Malformed,
}

/// Text with no byte-order mark, and with `\n` for every kind of line ending.
#[derive(Debug, Default)]
pub struct Decoded {
    text: String,
    /// Each with its place in the text.
    passages: VecDeque<(usize, Passage)>,
    has_begun: bool,
    after_carriage_return: bool,
}

impl Decoded {
    /// The text so far.
    #[inline]
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Appends the next piece of the file.
    pub fn push(&mut self, piece: &str) {
        let unmarked = piece.strip_prefix('\u{feff}').filter(|_| !self.has_begun);
        self.has_begun |= !piece.is_empty();
        for line in unmarked.unwrap_or(piece).split_inclusive('\r') {
            let line =
                line.strip_prefix('\n').filter(|_| self.after_carriage_return).unwrap_or(line);
            let ended = line.strip_suffix('\r');
            self.after_carriage_return = ended.is_some();
            self.text.push_str(ended.unwrap_or(line));
            self.text.extend(ended.map(|_| '\n'));
        }
    }

    pub(crate) fn mark(&mut self, passage: Passage) {
        self.passages.push_back((self.text.len(), passage));
    }

    /// The mark goes on the first odd letter, as the line may start in the game before.
    pub(crate) fn push_marked(&mut self, line: &str, passage: Passage) {
        let (plain, rest) =
            line.split_at(line.find(|c: char| !c.is_ascii() || c == '\0').unwrap_or(0));
        self.push(plain);
        self.mark(passage);
        self.push(rest);
    }

    /// The gravest passage that starts before `end`, and where. None before `end` is reported again.
    #[inline]
    pub fn take_passage(&mut self, end: usize) -> Option<(usize, Passage)> {
        self.passages.front().filter(|&&(at, _)| at < end)?;
        let passed = self.passages.drain(..self.passages.partition_point(|&(at, _)| at < end));
        passed.rev().max_by_key(|&(_, passage)| passage)
    }

    /// Forgets the first `bytes` of the text.
    pub fn drop_start(&mut self, bytes: usize) {
        self.text.drain(..bytes);
        let kept = self.take_passage(bytes);
        self.passages.iter_mut().for_each(|(at, _)| *at -= bytes);
        kept.inspect(|&(_, passage)| self.passages.push_front((0, passage)));
    }
}
