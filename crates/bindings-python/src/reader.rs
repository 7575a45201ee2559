//! Records from a Python file.

use std::error::Error;
use std::io::{self, Cursor, Read};

use checkers_rules::pdn as checkers;
use draughts_rules::pdn as draughts;
use jackaroo_rules::record as jackaroo;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::by_game::{ByGame, Name, wrong_game};
use crate::convert::{Described, describe, invalid, rules_of};
use crate::record::Record;

/// More than a Jackaroo record may have by default, so that an endless file is refused too.
const MAX_JACKAROO_BYTES: usize = 64 << 20;

/// A record; or an error, and as much of the record as came before it.
type Found = (Record, Option<Described>);

/// The bytes that a Python function gives, a piece for each call, until it gives none.
struct Pieces {
    next_piece: Py<PyAny>,
    piece: Cursor<Vec<u8>>,
}

impl Read for Pieces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.piece.position() == self.piece.get_ref().len() as u64 {
            let piece = Python::attach(|py| -> PyResult<Vec<u8>> {
                Ok(self.next_piece.bind(py).call0()?.extract::<PyBackedBytes>()?.to_vec())
            });
            self.piece = Cursor::new(piece.map_err(io::Error::other)?);
        }
        self.piece.read(buffer)
    }
}

/// Fails with the file's own exception, if that is what is behind `error`.
fn check_input(error: &dyn Error) -> PyResult<()> {
    let input = error.source().and_then(|source| source.downcast_ref::<io::Error>()?.get_ref());
    match input.and_then(|inner| inner.downcast_ref::<PyErr>()) {
        Some(exception) => Err(Python::attach(|py| exception.clone_ref(py))),
        None => Ok(()),
    }
}

macro_rules! found {
    ($game:ident, $result:expr) => {
        match $result {
            Ok(record) => (Record(ByGame::$game(record)), None),
            Err(error) => {
                check_input(&error)?;
                (Record(ByGame::$game(error.partial().clone())), Some(describe(&error)?))
            }
        }
    };
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Options {
    encoding: Option<String>,
    assuming: Option<String>,
    max_bytes: Option<usize>,
    max_notes: Option<usize>,
}

/// Applies the options that every game's reader has.
macro_rules! configured {
    ($reader:expr, $options:expr) => {{
        let mut reader = $reader;
        if let Some(label) = &$options.encoding {
            reader =
                reader.with_encoding(label).map_err(|error| invalid("invalid_argument", error))?;
        }
        if let Some(bytes) = $options.max_bytes {
            reader = reader.with_max_bytes(bytes);
        }
        reader
    }};
}

/// As `configured`, for PDN.
macro_rules! configured_pdn {
    ($reader:expr, $options:expr) => {
        match (configured!($reader, $options), $options.max_notes) {
            (reader, Some(notes)) => reader.with_max_notes(notes),
            (reader, None) => reader,
        }
    };
}

/// The games of a PDN collection.
#[pyclass(module = "checkers_jackaroo._native")]
pub(crate) struct Reader(ByGame<checkers::Reader<Pieces>, draughts::Reader<Pieces>, ()>);

#[pymethods]
impl Reader {
    #[new]
    fn new(name: &str, next_piece: Py<PyAny>, options: Options) -> PyResult<Self> {
        let input = Pieces { next_piece, piece: Cursor::default() };
        Ok(Self(match Name::parse(name)? {
            ByGame::Checkers(()) => {
                ByGame::Checkers(configured_pdn!(checkers::Reader::new(input), options))
            }
            ByGame::Draughts(()) => {
                let reader = configured_pdn!(draughts::Reader::new(input), options);
                ByGame::Draughts(reader.assuming(rules_of(options.assuming.as_deref())?))
            }
            ByGame::Jackaroo(()) => return Err(wrong_game()),
        }))
    }

    fn next_record(&mut self, py: Python<'_>) -> PyResult<Option<Found>> {
        py.detach(|| match &mut self.0 {
            ByGame::Checkers(reader) => {
                reader.next().map(|result| Ok(found!(Checkers, result))).transpose()
            }
            ByGame::Draughts(reader) => {
                reader.next().map(|result| Ok(found!(Draughts, result))).transpose()
            }
            ByGame::Jackaroo(()) => Ok(None),
        })
    }

    /// Reads an input of exactly one game.
    #[staticmethod]
    fn only_record(name: &str, next_piece: Py<PyAny>, options: Options) -> PyResult<Found> {
        if Name::parse(name)? == ByGame::Jackaroo(()) {
            let limit = options.max_bytes.unwrap_or(MAX_JACKAROO_BYTES).saturating_add(1);
            let (input, mut bytes) = (Pieces { next_piece, piece: Cursor::default() }, Vec::new());
            input.take(limit as u64).read_to_end(&mut bytes)?;
            let reader = configured!(jackaroo::Reader::from_bytes(&bytes), options);
            return Ok(found!(Jackaroo, reader.into_record()));
        }
        Ok(match Self::new(name, next_piece, options)?.0 {
            ByGame::Checkers(reader) => found!(Checkers, reader.into_record()),
            ByGame::Draughts(reader) => found!(Draughts, reader.into_record()),
            ByGame::Jackaroo(()) => return Err(wrong_game()),
        })
    }
}
