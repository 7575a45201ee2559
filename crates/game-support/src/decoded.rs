//! A file's text, as the record readers want it.

use alloc::{collections::VecDeque, string::String};

/// What a reader warns of where [`Decoded::take_guess`] finds a guess.
pub const NOT_UTF8: &str = "the text is not UTF-8, so names and comments may be garbled: \
    if they are, name the file's encoding, such as windows-1251 or windows-1256";

/// What a reader says of an unknown label.
pub const NOT_AN_ENCODING: &str =
    "is not the label of an encoding, such as utf-8, windows-1251 or windows-1256";

/// Text with no byte-order mark, and with `\n` for every kind of line ending.
#[derive(Debug, Default)]
pub struct Decoded {
    text: String,
    /// Where each character starts that stands for bytes of no known meaning.
    guesses: VecDeque<usize>,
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

    pub(crate) fn push_guess(&mut self, letter: char) {
        self.guesses.push_back(self.text.len());
        self.push(letter.encode_utf8(&mut [0; 4]));
    }

    /// Where the first guessed character before `end` is. None before `end` is reported again.
    #[inline]
    pub fn take_guess(&mut self, end: usize) -> Option<usize> {
        let first = *self.guesses.front().filter(|&&at| at < end)?;
        self.guesses.drain(..self.guesses.partition_point(|&at| at < end));
        Some(first)
    }

    /// Forgets the first `bytes` of the text.
    pub fn drop_start(&mut self, bytes: usize) {
        self.take_guess(bytes);
        self.text.drain(..bytes);
        self.guesses.iter_mut().for_each(|at| *at -= bytes);
    }
}
