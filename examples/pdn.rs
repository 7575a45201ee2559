//! Cleans up a collection of checkers games.

mod common;
#[path = "common/input.rs"]
mod input;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use checkers_rules::pdn::Reader;
use common::reading::Reading;

/// Rewrites a PDN collection as clean PDN, with problems on standard error.
///
/// The exit status is 1 if a game was lost.
#[derive(clap::Parser)]
struct Arguments {
    /// The collection, or - for standard input
    file: PathBuf,
    /// Print a line a game instead: its last position as FEN, or the error
    #[arg(long = "final")]
    final_positions: bool,
    #[command(flatten)]
    reading: Reading,
}

fn main() -> ExitCode {
    common::run(rewrite)
}

fn rewrite(Arguments { file, final_positions, reading }: Arguments) -> common::Result {
    let reader = reading.pdn(Reader::new(input::open(&file)?))?;
    let (mut out, mut problems) = (BufWriter::new(io::stdout().lock()), io::stderr().lock());
    let (mut games, mut lost) = (0_u64, 0_u64);
    for game in reader {
        games += 1;
        lost += u64::from(game.is_err());
        for warning in game.iter().flat_map(|record| record.warnings()) {
            problems.write_all(format!("warning: game {games}, {warning}\n").as_bytes())?;
        }
        match game {
            Ok(record) if final_positions => writeln!(out, "{}", record.position())?,
            Ok(record) => write!(out, "{record}")?,
            Err(error) if final_positions => writeln!(out, "error: {error}")?,
            Err(error) => problems.write_all(format!("error: {error}\n").as_bytes())?,
        }
    }
    out.flush()?;
    if games == 0 {
        writeln!(problems, "warning: the file holds no game")?;
    }
    if lost > 0 { Err(format!("{lost} of {games} games could not be read").into()) } else { Ok(()) }
}
