//! The tables as bytes: the same in memory and in a file.
//!
//! Eight bytes name the format, one gives its version and one the number of pieces. Then come two
//! for each place of the index, and last the CRC-32 of all before it. Numbers are little-endian.

use alloc::{vec, vec::Vec};

use super::index::Index;
use super::verdict::Verdict;
use super::{Endgames, EndgamesError};
use crate::board::{Board, halves};

const SIGNATURE: &[u8; 8] = b"CKRS-END";
pub(crate) const VERSION: u8 = 1;
const HEADER_BYTES: usize = SIGNATURE.len() + 2;
const CHECKSUM_BYTES: usize = 4;

pub(super) const fn size(index: &Index) -> u64 {
    (HEADER_BYTES + CHECKSUM_BYTES) as u64 + 2 * index.places
}

fn index_for(pieces: usize) -> Result<Index, EndgamesError> {
    let is_possible = (2..=Endgames::MAX_PIECES).contains(&pieces);
    is_possible.then(|| Index::new(pieces)).ok_or(EndgamesError::Pieces(pieces))
}

impl Endgames {
    /// The tables that [`as_bytes`](Self::as_bytes) gave. They are checked, and not copied.
    ///
    /// # Errors
    /// The bytes are something else, of a later version, cut short, or damaged.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, EndgamesError> {
        let Some(&[version, pieces, ..]) = bytes.strip_prefix(SIGNATURE) else {
            return Err(EndgamesError::NotTables);
        };
        if version != VERSION {
            return Err(EndgamesError::Version(version));
        }
        let index = index_for(pieces.into())?;
        let (found, expected) = (bytes.len() as u64, size(&index));
        if found != expected {
            return Err(EndgamesError::Length { found, expected });
        }
        let (body, checksum) = bytes.split_at(bytes.len() - CHECKSUM_BYTES);
        if crc32fast::hash(body).to_le_bytes() != checksum {
            return Err(EndgamesError::Damaged);
        }
        Ok(Self { bytes, index, pieces: pieces.into() })
    }

    /// What to write to a file. It is the same on every platform.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Tables in which everything is a draw.
    pub(super) fn blank(pieces: usize) -> Result<Self, EndgamesError> {
        let index = index_for(pieces)?;
        let mut bytes = vec![0; size(&index) as usize];
        bytes[..HEADER_BYTES].copy_from_slice(&[&SIGNATURE[..], &[VERSION, pieces as u8]].concat());
        Ok(Self { bytes, index, pieces })
    }

    pub(super) fn seal(&mut self) {
        let length = self.bytes.len() - CHECKSUM_BYTES;
        let (body, checksum) = self.bytes.split_at_mut(length);
        checksum.copy_from_slice(&crc32fast::hash(body).to_le_bytes());
    }

    /// The verdict on a board with few enough pieces, of which the waiting side has some.
    #[inline]
    pub(super) fn read(&self, board: Board) -> Verdict {
        if halves(board.men | board.kings)[0] == 0 {
            return Verdict::LOST;
        }
        let places = self.bytes[HEADER_BYTES..].as_chunks().0;
        Verdict(u16::from_le_bytes(places[self.index.place(board) as usize]))
    }

    /// Stores the verdicts on `first` and the boards that follow it.
    pub(super) fn write(&mut self, first: Board, verdicts: &[Verdict]) {
        let places = self.bytes[HEADER_BYTES..].as_chunks_mut().0;
        for (place, verdict) in places[self.index.place(first) as usize..].iter_mut().zip(verdicts)
        {
            *place = verdict.0.to_le_bytes();
        }
    }
}
