//! Reading a record, from a text or from a file's bytes.

use core::str::FromStr;

use game_support::{Decoded, Decoder, Passage, UTF_8};

use super::error::{ReadError, ReadErrorKind};
use super::lines::{Lines, line_breaks};
use super::{Record, header::Header, replay::replay};
use crate::game::Game;

/// Reads one record with another limit or encoding than `parse` and [`Record::from_bytes`] have.
///
/// ```
/// use jackaroo_rules::record::{ReadErrorKind, Reader};
///
/// let upload = br#"[Jackaroo "1"] [Rules "2n"]"#;
/// let refusal = Reader::from_bytes(upload).with_max_bytes(20).into_record().unwrap_err();
/// assert_eq!(*refusal.kind(), ReadErrorKind::TooLarge(20));
/// ```
#[derive(Debug)]
pub struct Reader<'a> {
    input: Input<'a>,
    max_bytes: usize,
}

#[derive(Debug)]
enum Input<'a> {
    Text(&'a str),
    Bytes(&'a [u8], Decoder),
}

/// The largest record that is read by default. A game takes a few kilobytes.
pub const MAX_BYTES: usize = 16 << 20;

impl<'a> Reader<'a> {
    /// Reads a text.
    pub fn from_text(text: &'a str) -> Self {
        Self { input: Input::Text(text), max_bytes: MAX_BYTES }
    }

    /// Reads the contents of a file, in the encoding that it marks or that it seems to have.
    pub fn from_bytes(bytes: &'a [u8]) -> Self {
        Self { input: Input::Bytes(bytes, Decoder::default()), max_bytes: MAX_BYTES }
    }

    /// Takes an input of up to this size, in place of 16 MiB. A larger one is refused unread.
    #[must_use]
    pub fn with_max_bytes(self, bytes: usize) -> Self {
        Self { max_bytes: bytes, ..self }
    }

    /// Decodes the bytes in the encoding that has this WHATWG label, such as `windows-1256`. A text
    /// needs no decoding.
    ///
    /// # Errors
    /// No encoding has this label.
    #[cfg(feature = "encodings")]
    pub fn with_encoding(mut self, label: &str) -> Result<Self, ReadErrorKind> {
        let unknown = ReadErrorKind::UnknownEncoding(game_trait::Excerpt::new(label));
        let labelled = Decoder::for_label(label).ok_or(unknown)?;
        if let Input::Bytes(_, decoder) = &mut self.input {
            *decoder = labelled;
        }
        Ok(self)
    }

    /// Reads the record, and replays it.
    ///
    /// # Errors
    /// The input is too large, or a line cannot be read or played.
    pub fn into_record(self) -> Result<Record, ReadError> {
        let refusal = |line, kind| ReadError::new(line, kind, Record::from_game(&Game::default()));
        let (mut text, mut encoding) = (Decoded::default(), UTF_8);
        match self.input {
            Input::Text(whole) if whole.len() <= self.max_bytes => text.push(whole),
            Input::Bytes(bytes, mut decoder) if bytes.len() <= self.max_bytes => {
                decoder.push(bytes, true, &mut text);
                encoding = decoder.encoding();
            }
            _ => return Err(refusal(1, ReadErrorKind::TooLarge(self.max_bytes))),
        }
        match text.take_passage(usize::MAX) {
            Some((at, Passage::Malformed)) => {
                return Err(refusal(
                    1 + line_breaks(&text.as_str()[..at]),
                    ReadErrorKind::MalformedText,
                ));
            }
            Some((_, Passage::Guessed(guess))) => encoding = guess,
            None => {}
        }
        let mut lines = Lines::new(text.as_str());
        let header = Header::read(&mut lines);
        let mut game = Game::default();
        let replayed = header.start().and_then(|start| {
            game = Game::from_position(start);
            replay(&mut lines, &mut game, header.promises_an_end())
        });
        lines.comments.gather_after(game.steps().count());
        let Lines { warnings, comments, .. } = lines;
        let record = Record { warnings, comments, encoding, ..Record::assemble(header.tags, game) };
        match replayed {
            Ok(()) => Ok(record),
            Err((line, kind)) => Err(ReadError::new(line, kind, record)),
        }
    }
}

/// Whether a text that begins with `start` is meant as a Jackaroo record, sound or not: it has a
/// `Jackaroo` tag among its first tags, below any title, comments and blank lines.
///
/// ```
/// use jackaroo_rules::record::is_record;
///
/// assert!(is_record("Family night\r\n\r\n[Jackaroo \"2\"]\r\n[Rul"));
/// assert!(!is_record("[Event \"Jackaroo\"]\n1. 11-15"));
/// ```
pub fn is_record(start: &str) -> bool {
    let mut text = Decoded::default();
    text.push(start);
    Header::read(&mut Lines::new(text.as_str())).names_the_format()
}

impl Record {
    /// Reads the contents of a file, as a [`Reader`] does by default.
    ///
    /// # Errors
    /// As [`Reader::into_record`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        Reader::from_bytes(bytes).into_record()
    }
}

impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::from_text(text).into_record()
    }
}
