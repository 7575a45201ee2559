//! The options of every example that reads saved games.

use std::io::{self, Read, Write};

use any_game::{ReadError, Reader, Record, Rules};
use common::{BadArgument, bad_argument};

#[derive(Clone, Default, clap::Args)]
pub struct Reading {
    /// The file's encoding, such as windows-1251 or windows-1256 [default: UTF-8, or else a guess]
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<String>,
    /// Reads a game of any size. Use it only on a file that you trust
    #[arg(long)]
    pub no_limits: bool,
}

impl Reading {
    /// The games of `input`. One that no tag names is of `variant`, or else is told from its moves.
    pub fn open<R: Read>(
        &self,
        input: R,
        variant: Option<draughts_rules::Rules>,
    ) -> Result<Reader<R>, BadArgument> {
        let mut reader = Reader::new(input);
        if let Some(rules) = variant {
            reader = reader.assuming(Rules::Draughts(rules));
        }
        if self.no_limits {
            reader = reader.with_max_bytes(usize::MAX).with_max_notes(usize::MAX);
        }
        let Some(label) = &self.encoding else { return Ok(reader) };
        reader.with_encoding(label).map_err(bad_argument)
    }

    /// Whether the encoding of `record` is a guess.
    pub fn guessed_at(&self, record: &Record) -> bool {
        self.encoding.is_none() && !record.encoding().starts_with("UTF")
    }
}

/// The error, with the flag that settles it if the game is in doubt.
pub fn explain(error: &ReadError) -> String {
    let flag = if error.candidates().is_empty() { "" } else { ", as with --variant NAME" };
    format!("{error}{flag}")
}

/// Tells standard error what was tidied in the game with this number, and its encoding if that is
/// a guess and not among those that were `met` before.
pub fn report(
    reading: &Reading,
    number: u64,
    record: &Record,
    met: &mut Vec<&str>,
) -> io::Result<()> {
    let warnings = record.warnings().into_iter();
    let mut lines =
        String::from_iter(warnings.map(|it| format!("warning: game {number}, {}\n", it.message)));
    if reading.guessed_at(record) && !met.contains(&record.encoding()) {
        met.push(record.encoding());
        lines += &format!("note: game {number} was read as {}\n", record.encoding());
    }
    io::stderr().write_all(lines.as_bytes())
}

/// Hands each game to `take`, with its number. It fails at the end if a game could not be read.
pub fn for_each_game(
    reading: &Reading,
    games: Reader<impl Read>,
    mut take: impl FnMut(u64, Result<Record, ReadError>) -> common::Result,
) -> common::Result {
    let (mut count, mut lost, mut encodings) = (0, 0, Vec::new());
    for game in games {
        (count, lost) = (count + 1, lost + u64::from(game.is_err()));
        if let Ok(record) = &game {
            report(reading, count, record, &mut encodings)?;
        }
        take(count, game)?;
    }
    match (count, lost) {
        (0, _) => Err("the file holds no game".into()),
        (_, 0) => Ok(()),
        _ => Err(format!("{lost} of {count} games could not be read").into()),
    }
}
