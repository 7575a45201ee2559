//! Reading games one at a time.

mod error;
mod fit;
mod queue;
mod tell;
mod unplayed;

use core::{fmt, iter::FusedIterator, str::FromStr};

pub use error::ReadError;
use queue::{Queue, Told};
pub use unplayed::Unplayed;

use super::header::Fault;
use super::record::Record;
use super::syntax::{Draft, Parser, Place, Source};
use super::{Dialect, Flaw};

/// The games of a PDN collection, each read and replayed as it is asked for.
///
/// A bad game is an error for that game alone. The reader looks about 1.5 MiB ahead, and its
/// memory does not grow with the number of games. It needs no `BufReader`. A game that no tag
/// names is told from its moves and its neighbours', and is an error if that leaves it in doubt.
///
#[doc = include_str!("../syntax/forms.md")]
pub struct Reader<P: Dialect, S> {
    parser: Parser<S>,
    queue: Queue<P>,
    assumed: Option<P::Rules>,
    games: u64,
}

impl<'a, P: Dialect> Reader<P, &'a [u8]> {
    /// Reads a text.
    pub fn from_text(text: &'a str) -> Self {
        Self::of(Source::text(text))
    }

    /// Reads the contents of a file.
    pub fn from_bytes(bytes: &'a [u8]) -> Self {
        Self::of(Source::bytes(bytes))
    }
}

#[cfg(feature = "std")]
impl<P: Dialect> Reader<P, std::fs::File> {
    /// Reads a file.
    ///
    /// # Errors
    /// It cannot be opened.
    pub fn open(path: impl AsRef<std::path::Path>) -> std::io::Result<Self> {
        std::fs::File::open(path).map(Self::new)
    }
}

#[cfg(feature = "std")]
impl<P: Dialect, S: std::io::Read> Reader<P, S> {
    /// Reads any stream of bytes.
    pub fn new(input: S) -> Self {
        Self::of(Source::stream(input, |input, buffer| {
            loop {
                match input.read(buffer) {
                    Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
                    count => return count.map_err(Flaw::Io),
                }
            }
        }))
    }
}

impl<P: Dialect, S> Reader<P, S> {
    fn of(source: Source<S>) -> Self {
        Self {
            parser: Parser::new(source, P::may_capture),
            queue: Queue::new(),
            assumed: None,
            games: 0,
        }
    }

    /// Reads a game that no tag names under these rules, in place of telling which it is.
    #[must_use]
    pub fn assuming(self, rules: P::Rules) -> Self {
        Self { assumed: Some(rules), ..self }
    }

    /// Takes games of up to this much text, in place of 1 MiB, and looks half as far again
    /// ahead. With both limits at `usize::MAX`, no record that was written is too large.
    #[must_use]
    pub fn with_max_bytes(mut self, bytes: usize) -> Self {
        self.parser.source().limits.bytes = bytes;
        self
    }

    /// Takes games of up to this many notes, in place of 50,000.
    #[must_use]
    pub fn with_max_notes(mut self, notes: usize) -> Self {
        self.parser.source().limits.notes = notes;
        self
    }

    /// Decodes the bytes in the encoding that has this WHATWG label, such as
    /// `windows-1256`, in place of guessing. Call it before the first game. A text needs no decoding.
    ///
    /// # Errors
    /// No encoding has this label.
    #[cfg(feature = "encodings")]
    pub fn with_encoding(mut self, label: &str) -> Result<Self, Flaw> {
        let labelled = game_support::Decoder::for_label(label);
        let labelled = labelled.ok_or(Flaw::UnknownEncoding(game_trait::Excerpt::new(label)))?;
        if let Some(decoder) = &mut self.parser.source().decoder {
            *decoder = labelled;
        }
        Ok(self)
    }

    /// Reads an input of one game.
    ///
    /// # Errors
    /// The game cannot be read, or there is not exactly one.
    pub fn into_record(mut self) -> Result<Record<P>, ReadError<P>> {
        let none = || {
            let draft = Draft { flaw: Some((Place::default(), Flaw::NoGame)), ..Draft::default() };
            Unplayed { number: 1, draft, told: Told::Likely(P::Rules::default()) }
        };
        let record = self.next_unplayed().unwrap_or_else(none).play()?;
        let Some(Unplayed { number, draft, .. }) = self.next_unplayed() else { return Ok(record) };
        let (place, flaw) = draft.failure.unwrap_or((draft.place, Flaw::SeveralGames));
        Err(ReadError::new(number, Fault::at(place, flaw.into()), record))
    }

    /// The next game, before its moves are played.
    #[doc(hidden)]
    pub fn next_unplayed(&mut self) -> Option<Unplayed<P>> {
        let (draft, told) = self.queue.next(&mut self.parser, self.assumed)?;
        self.games += 1;
        Some(Unplayed { number: self.games, draft, told })
    }
}

impl<P: Dialect, S> Iterator for Reader<P, S> {
    type Item = Result<Record<P>, ReadError<P>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_unplayed().map(Unplayed::play)
    }
}

impl<P: Dialect, S> FusedIterator for Reader<P, S> {}

impl<P: Dialect, S> fmt::Debug for Reader<P, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("games", &self.games).finish_non_exhaustive()
    }
}

impl<P: Dialect> Record<P> {
    /// Reads the contents of a file of one game, as a [`Reader`] does by default.
    ///
    /// # Errors
    /// The game cannot be read, or there is not exactly one.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError<P>> {
        Reader::from_bytes(bytes).into_record()
    }
}

impl<P: Dialect> FromStr for Record<P> {
    type Err = ReadError<P>;

    fn from_str(text: &str) -> Result<Self, ReadError<P>> {
        Reader::from_text(text).into_record()
    }
}
