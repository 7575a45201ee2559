//! The options of every example that reads saved games.

use checkers_rules::pdn;
use jackaroo_rules::record;

use common::{BadArgument, bad_argument};

#[derive(Clone, Default, clap::Args)]
pub struct Reading {
    /// The file's encoding if it is not UTF-8, such as windows-1251 or windows-1256
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<String>,
    /// Reads a game of any size. Use it only on a file that you trust
    #[arg(long)]
    pub no_limits: bool,
}

/// A method that applies the options to the PDN reader of the crate `$rules`.
macro_rules! pdn_options {
    ($method:ident, $rules:ident) => {
        pub fn $method<S>(
            &self,
            mut reader: $rules::pdn::Reader<S>,
        ) -> Result<$rules::pdn::Reader<S>, BadArgument> {
            if self.no_limits {
                reader = reader.with_max_bytes(usize::MAX).with_max_notes(usize::MAX);
            }
            let Some(label) = &self.encoding else { return Ok(reader) };
            reader.with_encoding(label).map_err(bad_argument)
        }
    };
}

impl Reading {
    pdn_options!(pdn, checkers_rules);
    pdn_options!(draughts_pdn, draughts_rules);

    pub fn jackaroo<'a>(&self, bytes: &'a [u8]) -> Result<record::Reader<'a>, BadArgument> {
        let mut reader = record::Reader::from_bytes(bytes);
        if self.no_limits {
            reader = reader.with_max_bytes(usize::MAX);
        }
        let Some(label) = &self.encoding else { return Ok(reader) };
        reader.with_encoding(label).map_err(bad_argument)
    }
}

/// Whether the tags of what `checkers-rules` read name a game or options that are for `draughts-rules`.
pub fn is_another_game(game: &Result<pdn::Record, pdn::ReadError>) -> bool {
    let record = game.as_ref().unwrap_or_else(pdn::ReadError::partial);
    let rules = record.tag("Rules").and_then(|text| text.parse::<draughts_rules::Rules>().ok());
    game.as_ref().is_err_and(|error| {
        matches!(error.kind(), pdn::ReadErrorKind::Flaw(pdn::Flaw::OtherGameType(_)))
    }) || rules.is_some_and(|rules| rules != rules.variant().into())
}
