//! Opening a file of unknown kind.

mod error;
mod games;

use alloc::{string::String, vec::Vec};
use core::{fmt, iter::FusedIterator};
use std::io::{self, Read};
use std::{fs::File, path::Path};

pub use error::ReadError;
use games::Games;

use crate::kind::Kind;
use crate::record::Record;
use crate::values::Rules;

/// The games of a file, each as what it is: checkers, any draughts game, or a Jackaroo record.
///
/// It streams, and a bad game is an error for that game alone. A game that no tag names is told
/// from its moves and its neighbours'. If that leaves it in doubt, the error has the
/// [`candidates`](ReadError::candidates), and [`assuming`](Self::assuming) one of them opens it.
///
/// ```
/// use any_game::Reader;
///
/// let games = Reader::from_text("1. 11-15 23-19 1-0   [GameType \"25\"] 1. cd4 fg5 *");
/// let rules: Vec<_> = games.flatten().map(|record| record.rules().to_string()).collect();
/// assert_eq!(rules, ["tournament", "russian"]);
///
/// let file = "[White \"Ada\"] 1. c3-d4 f6-g5 1-0";
/// let candidates = Reader::from_text(file).into_record().unwrap_err().candidates().to_vec();
/// let record = Reader::from_text(file).assuming(candidates[1]).into_record()?;
/// assert_eq!(record.tag("GameType"), Some("25"));
/// # Ok::<(), any_game::ReadError>(())
/// ```
pub struct Reader<R> {
    /// Until the first game is asked for.
    input: Option<R>,
    options: Options,
    games: Option<Games<R>>,
}

#[derive(Debug, Default)]
struct Options {
    only: Option<Kind>,
    assumed: Option<Rules>,
    is_text: bool,
    #[cfg_attr(not(feature = "encodings"), allow(dead_code, reason = "none can be named"))]
    encoding: Option<String>,
    max_bytes: Option<usize>,
    max_notes: Option<usize>,
}

impl<'a> Reader<&'a [u8]> {
    /// Reads a text.
    pub fn from_text(text: &'a str) -> Self {
        let mut reader = Self::new(text.as_bytes());
        reader.options.is_text = true;
        reader
    }

    /// Reads the contents of a file.
    pub fn from_bytes(bytes: &'a [u8]) -> Self {
        Self::new(bytes)
    }
}

impl Reader<File> {
    /// Reads a file.
    ///
    /// # Errors
    /// It cannot be opened.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        File::open(path).map(Self::new)
    }
}

impl<R: Read> Reader<R> {
    /// Reads any stream of bytes. It needs no `BufReader`.
    pub fn new(input: R) -> Self {
        Self { input: Some(input), options: Options::default(), games: None }
    }

    /// Reads as the reader of that rules crate does, and refuses a game of another.
    #[must_use]
    pub const fn only(mut self, kind: Kind) -> Self {
        self.options.only = Some(kind);
        self
    }

    /// Reads a PDN game that no tag names under these rules, in place of telling which it is.
    #[must_use]
    pub const fn assuming(mut self, rules: Rules) -> Self {
        self.options.assumed = Some(rules);
        self
    }

    /// Takes games of up to this much text, in place of 1 MiB of PDN or 16 MiB of Jackaroo. With
    /// both limits at `usize::MAX`, no record that was written is too large.
    #[must_use]
    pub const fn with_max_bytes(mut self, bytes: usize) -> Self {
        self.options.max_bytes = Some(bytes);
        self
    }

    /// Takes PDN games of up to this many notes, in place of 50,000.
    #[must_use]
    pub const fn with_max_notes(mut self, notes: usize) -> Self {
        self.options.max_notes = Some(notes);
        self
    }

    /// Decodes the bytes in the encoding that has this WHATWG label, such as `windows-1256`, in
    /// place of guessing. A text needs no decoding.
    ///
    /// # Errors
    /// No encoding has this label.
    #[cfg(feature = "encodings")]
    pub fn with_encoding(mut self, label: &str) -> Result<Self, crate::Refusal> {
        if game_support::Decoder::for_label(label).is_none() {
            let (label, why) = (game_trait::Excerpt::new(label), game_support::NOT_AN_ENCODING);
            return Err(crate::BadInput::InvalidArgument.saying(format_args!("{label} {why}")));
        }
        self.options.encoding = (!self.options.is_text).then(|| label.into());
        Ok(self)
    }

    /// Reads an input of one game.
    ///
    /// # Errors
    /// The game cannot be read, or there is not exactly one.
    pub fn into_record(mut self) -> Result<Record, ReadError> {
        let record = self.next().unwrap_or_else(|| Err(ReadError::no_game()))?;
        match self.next() {
            None => Ok(record),
            Some(Err(error)) if error.code() == "io" => Err(error),
            Some(_) => Err(ReadError::several_games(record)),
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        /// Enough of a file to tell a Jackaroo record, which may have a title, from PDN.
        const START_BYTES: u64 = 1 << 16;
        if let Some(mut input) = self.input.take() {
            let mut start = Vec::new();
            let opened = match input.by_ref().take(START_BYTES).read_to_end(&mut start) {
                Ok(_) => Games::open(start, input, &self.options),
                Err(error) => Err(ReadError::io(&error)),
            };
            match opened {
                Ok(games) => self.games = Some(games),
                Err(error) => return Some(Err(error)),
            }
        }
        self.games.as_mut()?.next()
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("options", &self.options).finish_non_exhaustive()
    }
}
