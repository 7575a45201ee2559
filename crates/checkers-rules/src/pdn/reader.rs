//! Reading games one at a time.

use core::{fmt, iter::FusedIterator, str::FromStr};
#[cfg(feature = "std")]
use std::{fs::File, io, path::Path};

use super::source::{Fill, Source};
use super::{ReadError, ReadErrorKind, Record};
use super::{draft::Draft, error::Fault, parse::Parser, replay::replay, scan::Scanner};

/// The games of a PDN collection, each read and replayed as it is asked for.
///
/// A bad game is an error for that game alone. The reader looks about 1.5 MiB ahead, and its memory
/// does not grow with the number of games. It finds the encoding itself, and needs no `BufReader`.
///
/// ```
/// use checkers_rules::pdn::Reader;
///
/// let collection = "1. 11-15 23-19 1-0   1. 11-17 0-1   1. 9-14 *";
/// let games: Vec<_> = Reader::from_text(collection).collect();
/// assert!(matches!(games[..], [Ok(_), Err(_), Ok(_)]));
/// ```
pub struct Reader<S> {
    parser: Parser<S>,
    games: u64,
}

impl<'a> Reader<&'a [u8]> {
    /// Reads a text.
    pub fn from_text(text: &'a str) -> Self {
        Self::from_bytes(text.as_bytes())
    }

    /// Reads the contents of a file.
    pub fn from_bytes(bytes: &'a [u8]) -> Self {
        Self::with(bytes, |rest, buffer| {
            let piece;
            (piece, *rest) = rest.split_at(rest.len().min(buffer.len()));
            buffer[..piece.len()].copy_from_slice(piece);
            Ok(piece.len())
        })
    }
}

#[cfg(feature = "std")]
impl Reader<File> {
    /// Reads a file.
    ///
    /// # Errors
    /// It cannot be opened.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        File::open(path).map(Self::new)
    }
}

#[cfg(feature = "std")]
impl<S: io::Read> Reader<S> {
    /// Reads any stream of bytes.
    pub fn new(input: S) -> Self {
        Self::with(input, |input, buffer| {
            loop {
                match input.read(buffer) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    count => return count.map_err(ReadErrorKind::Io),
                }
            }
        })
    }
}

impl<S> Reader<S> {
    fn with(input: S, fill: Fill<S>) -> Self {
        Self { parser: Parser::new(Scanner::new(Source::new(input, fill))), games: 0 }
    }

    fn replay(&mut self, draft: Draft) -> Result<Record, ReadError> {
        self.games += 1;
        match replay(draft) {
            (record, None) => Ok(record),
            (partial, Some(fault)) => Err(ReadError::new(self.games, fault, partial)),
        }
    }
}

impl<S> Iterator for Reader<S> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.parser.next().map(|draft| self.replay(draft))
    }
}

impl<S> FusedIterator for Reader<S> {}

impl<S> fmt::Debug for Reader<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("games", &self.games).finish_non_exhaustive()
    }
}

impl Record {
    /// Reads the contents of a file of one game, in any encoding that a [`Reader`] takes.
    ///
    /// # Errors
    /// The game cannot be read, or there is not exactly one.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        let mut reader = Reader::from_bytes(bytes);
        let draft = reader.parser.next().unwrap_or_else(|| {
            let fault = Fault::at(Default::default(), ReadErrorKind::NoGame);
            Draft { fault: Some(fault), ..Draft::default() }
        });
        let record = reader.replay(draft)?;
        let Some(second) = reader.parser.next() else { return Ok(record) };
        Err(ReadError::new(2, Fault::at(second.place, ReadErrorKind::SeveralGames), record))
    }
}

impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::from_bytes(text.as_bytes())
    }
}
