//! Cleans up a collection of checkers and draughts games.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use files::collection::{Collection, Record};
use files::reading::Reading;

/// Rewrites a PDN collection as clean PDN, with problems on standard error.
///
/// Each game is read by its GameType tag. The exit status is 1 if a game was lost.
#[derive(clap::Parser)]
struct Arguments {
    /// The collection, or - for standard input
    file: PathBuf,
    /// Print a line a game instead: its last position as FEN, or the error
    #[arg(long = "final")]
    final_positions: bool,
    /// The game to read where no tag names one, such as international or russian [default: checkers]
    #[arg(long, value_name = "NAME")]
    variant: Option<draughts_rules::Rules>,
    #[command(flatten)]
    reading: Reading,
}

fn main() -> ExitCode {
    common::run(rewrite)
}

fn rewrite(Arguments { file, final_positions, variant, reading }: Arguments) -> common::Result {
    let is_file = file.is_file() && file.as_os_str() != "-";
    let again = is_file.then(|| files::input::open(&file)).transpose()?;
    let reader = Collection::new(files::input::open(&file)?, again, &reading, variant)?;
    let (mut out, mut problems) = (BufWriter::new(io::stdout().lock()), io::stderr().lock());
    let (mut games, mut lost) = (0_u64, 0_u64);
    for game in reader {
        games += 1;
        lost += u64::from(game.is_err());
        match game {
            Ok(record) => {
                let (warnings, position, whole) = parts(&record);
                for warning in warnings {
                    problems.write_all(format!("warning: game {games}, {warning}\n").as_bytes())?;
                }
                if final_positions { writeln!(out, "{position}") } else { write!(out, "{whole}") }?;
            }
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

/// A game's warnings, its last position, and all of it as PDN.
fn parts(record: &Record) -> (Vec<&dyn Display>, &dyn Display, &dyn Display) {
    fn each<T: Display>(items: &[T]) -> Vec<&dyn Display> {
        items.iter().map(|item| item as &dyn Display).collect()
    }
    match record {
        Record::Checkers(game) => (each(game.warnings()), game.position(), game),
        Record::Draughts(game) => (each(game.warnings()), game.position(), game),
    }
}
