//! Records from a Python file.

use std::io::{self, Cursor, Read};
use std::sync::{Arc, OnceLock};

use any_game::{ReadError, Rules};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::convert::{Result, alone, loads, plain};
use crate::record::Record;

/// A record; or as much of it as came before an error, and that error and its reason as plain data.
type Found = (Option<Record>, Option<(Py<PyAny>, Py<PyAny>)>);

/// The bytes that a Python function gives, a piece for each call, until it gives none.
struct Pieces {
    next_piece: Py<PyAny>,
    piece: Cursor<Vec<u8>>,
    /// What the function raised.
    failure: Arc<OnceLock<PyErr>>,
}

impl Read for Pieces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.piece.position() == self.piece.get_ref().len() as u64 {
            let piece = Python::attach(|py| -> PyResult<Vec<u8>> {
                Ok(self.next_piece.bind(py).call0()?.extract::<PyBackedBytes>()?.to_vec())
            });
            let failed = |error| io::Error::other(self.failure.get_or_init(|| error).to_string());
            self.piece = Cursor::new(piece.map_err(failed)?);
        }
        self.piece.read(buffer)
    }
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Options {
    only: Option<String>,
    assuming: Option<String>,
    encoding: Option<String>,
    max_bytes: Option<usize>,
    max_notes: Option<usize>,
}

#[pyclass(module = "checkers_jackaroo._native")]
pub(crate) struct Reader {
    /// Until it has given its only record.
    games: Option<any_game::Reader<Pieces>>,
    failure: Arc<OnceLock<PyErr>>,
}

#[pymethods]
impl Reader {
    #[new]
    fn new(next_piece: Py<PyAny>, options: Options) -> Result<Self> {
        use any_game::Reader as Games;
        let failure = Arc::default();
        let input = Pieces { next_piece, piece: Cursor::default(), failure: Arc::clone(&failure) };
        let only = options.only.as_deref().map(str::parse).transpose()?;
        let rules =
            |text: &str| only.map_or_else(|| text.parse(), |only| Rules::new(only, Some(text)));
        let assumed = options.assuming.as_deref().map(rules).transpose()?;
        let mut games = only.into_iter().fold(Games::new(input), Games::only);
        games = assumed.into_iter().fold(games, Games::assuming);
        games = options.max_bytes.into_iter().fold(games, Games::with_max_bytes);
        games = options.max_notes.into_iter().fold(games, Games::with_max_notes);
        games = options.encoding.as_deref().into_iter().try_fold(games, Games::with_encoding)?;
        Ok(Self { games: Some(games), failure })
    }

    /// The next game, or with `is_only`, the one game that there must be.
    fn next_record(this: &Bound<'_, Self>, is_only: bool) -> Result<Option<Found>> {
        let Self { games, failure } = &mut *alone(this)?;
        let read = this.py().detach(|| match is_only {
            true => games.take().map(any_game::Reader::into_record),
            false => games.as_mut()?.next(),
        });
        let fault = |error: ReadError| match failure.get() {
            Some(exception) if error.code() == "io" => Err(exception.clone_ref(this.py()).into()),
            _ => {
                let fault = (plain(&error)?, loads(&error.reason_json())?);
                Ok((error.partial().cloned().map(Record), Some(fault)))
            }
        };
        read.map(|read| read.map_or_else(fault, |record| Ok((Some(Record(record)), None))))
            .transpose()
    }
}
