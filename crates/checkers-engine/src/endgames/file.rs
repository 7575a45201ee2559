//! The tables as bytes: the same in memory and in a file.
//!
//! Four bytes name the game and four the format. One gives its version and one the number of pieces.
//! Then come two for each place of the index, and last the CRC-32 of all before it. Numbers are
//! little-endian.

use alloc::{vec, vec::Vec};

use super::{Endgames, EndgamesError, Plan, Verdict};
use crate::games::EnginePosition;

const FORMAT: &[u8; 4] = b"-END";
pub(super) const VERSION: u8 = 1;
const HEADER_BYTES: usize = 10;
const CHECKSUM_BYTES: usize = 4;

impl<P: EnginePosition> Plan<P> {
    /// How many bytes the tables take, in memory or as a file.
    pub const fn size(&self) -> u64 {
        (HEADER_BYTES + CHECKSUM_BYTES) as u64 + 2 * self.length
    }

    fn if_buildable(self) -> Result<Self, EndgamesError> {
        let error = EndgamesError::Pieces(self.pieces);
        (self.pieces <= P::MAX_TABLE_PIECES).then_some(self).ok_or(error)
    }
}

impl<P: EnginePosition> Endgames<P> {
    /// The tables that [`as_bytes`](Self::as_bytes) gave. They are checked, and not copied.
    ///
    /// # Errors
    /// The bytes are something else, of a later version, cut short, or damaged.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, EndgamesError> {
        let rest = bytes.get(4..).and_then(|rest| rest.strip_prefix(FORMAT));
        let Some(&[version, pieces, ..]) = rest else { return Err(EndgamesError::NotTables) };
        let game = P::table_rules().find(|(_, name)| bytes.starts_with(name));
        let (rules, _) = game.ok_or(EndgamesError::OtherGame)?;
        if version != VERSION {
            return Err(EndgamesError::Version(version));
        }
        let plan = Plan::new(rules, pieces.into())?.if_buildable()?;
        let (found, expected) = (bytes.len() as u64, plan.size());
        if found != expected {
            return Err(EndgamesError::Length { found, expected });
        }
        let (body, checksum) = bytes.split_at(bytes.len() - CHECKSUM_BYTES);
        if crc32fast::hash(body).to_le_bytes() != checksum {
            return Err(EndgamesError::Damaged);
        }
        Ok(Self { bytes, plan })
    }

    /// What to write to a file. It is the same on every platform.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Tables in which everything is a draw.
    pub(super) fn blank(plan: Plan<P>) -> Result<Self, EndgamesError> {
        let plan = plan.if_buildable()?;
        let game = P::table_rules().find(|&(rules, _)| rules == plan.rules);
        let (_, name) = game.ok_or(EndgamesError::Rules)?;
        let mut bytes = vec![0; plan.size() as usize];
        let header = [&name[..], FORMAT, &[VERSION, plan.pieces as u8]].concat();
        bytes[..HEADER_BYTES].copy_from_slice(&header);
        Ok(Self { bytes, plan })
    }

    pub(super) fn seal(&mut self) {
        let length = self.bytes.len() - CHECKSUM_BYTES;
        let (body, checksum) = self.bytes.split_at_mut(length);
        checksum.copy_from_slice(&crc32fast::hash(body).to_le_bytes());
    }

    #[inline]
    pub(super) fn read(&self, place: u64) -> Verdict {
        Verdict(u16::from_le_bytes(self.bytes[HEADER_BYTES..].as_chunks().0[place as usize]))
    }

    pub(super) fn write(&mut self, verdicts: impl Iterator<Item = (u64, Verdict)>) {
        let places = self.bytes[HEADER_BYTES..].as_chunks_mut().0;
        verdicts.for_each(|(place, verdict)| places[place as usize] = verdict.0.to_le_bytes());
    }
}
