//! The options of every example that reads saved games.

use checkers_rules::pdn;
use jackaroo_rules::record;

use super::{BadArgument, bad_argument};

#[derive(Clone, Default, clap::Args)]
pub(crate) struct Reading {
    /// The file's encoding if it is not UTF-8, such as windows-1251 or windows-1256
    #[arg(long, value_name = "LABEL")]
    pub(crate) encoding: Option<String>,
    /// Reads a game of any size. Use it only on a file that you trust
    #[arg(long)]
    pub(crate) no_limits: bool,
}

impl Reading {
    pub(crate) fn pdn<S>(&self, mut reader: pdn::Reader<S>) -> Result<pdn::Reader<S>, BadArgument> {
        if self.no_limits {
            reader = reader.with_max_bytes(usize::MAX).with_max_notes(usize::MAX);
        }
        let Some(label) = &self.encoding else { return Ok(reader) };
        reader.with_encoding(label).map_err(bad_argument)
    }

    pub(crate) fn jackaroo<'a>(&self, bytes: &'a [u8]) -> Result<record::Reader<'a>, BadArgument> {
        let mut reader = record::Reader::from_bytes(bytes);
        if self.no_limits {
            reader = reader.with_max_bytes(usize::MAX);
        }
        let Some(label) = &self.encoding else { return Ok(reader) };
        reader.with_encoding(label).map_err(bad_argument)
    }
}
