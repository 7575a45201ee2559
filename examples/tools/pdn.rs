//! Cleans up a collection of checkers and draughts games.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use files::reading::{Reading, explain, for_each_game};

/// Rewrites a PDN collection as clean PDN, with problems on standard error.
///
/// Each game is read as what its tags or its moves show it to be. The exit status is 1 if a game was lost.
#[derive(clap::Parser)]
struct Arguments {
    /// The collection, or - for standard input
    file: PathBuf,
    /// Print a line a game instead: its last position as FEN, or the error
    #[arg(long = "final")]
    final_positions: bool,
    /// The game to read where no tag names one, such as international or russian [default: told from the moves]
    #[arg(long, value_name = "NAME")]
    variant: Option<draughts_rules::Rules>,
    #[command(flatten)]
    reading: Reading,
}

fn main() -> ExitCode {
    common::run(rewrite)
}

fn rewrite(Arguments { file, final_positions, variant, reading }: Arguments) -> common::Result {
    let games = reading.open(files::input::open(&file)?, variant)?;
    let mut out = BufWriter::new(io::stdout().lock());
    let result = for_each_game(&reading, games, |_, game| {
        Ok(match game {
            Ok(record) if final_positions => writeln!(out, "{}", record.position()),
            Ok(record) => write!(out, "{record}"),
            Err(error) if final_positions => writeln!(out, "error: {}", explain(&error)),
            Err(error) => writeln!(io::stderr(), "error: {}", explain(&error)),
        }?)
    });
    out.flush()?;
    result
}
