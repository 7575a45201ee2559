//! Marks the mistakes in checkers games.

use std::io::{self, Write};
use std::{path::PathBuf, process::ExitCode};

use any_game::Record;
use checkers_engine::Budget;
use files::reading::{Reading, explain, for_each_game};

/// Rewrites a PDN collection with each mistake marked, and a better line beside it.
///
/// The exit status is 1 if a game could not be read.
#[derive(clap::Parser)]
struct Arguments {
    /// The collection, or - for standard input
    file: PathBuf,
    /// How many positions to visit in each search [default: the engine's]
    #[arg(long, value_name = "N", value_parser = common::bots::budget())]
    nodes: Option<u64>,
    /// The game to read where no tag names one, such as english [default: told from the moves]
    #[arg(long, value_name = "NAME")]
    variant: Option<draughts_rules::Rules>,
    #[command(flatten)]
    engine: common::engine::EngineOptions,
    #[command(flatten)]
    reading: Reading,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let (input, mut engine) =
            (files::input::open(&arguments.file)?, arguments.engine.engine()?);
        let games = arguments.reading.open(input, arguments.variant)?;
        for_each_game(&arguments.reading, games, |number, game| {
            let mut record = match game {
                Ok(record) => record,
                Err(error) => return Ok(writeln!(io::stderr(), "error: {}", explain(&error))?),
            };
            if let Record::Checkers(record) = &mut record {
                engine.clear();
                engine.annotate(record, arguments.nodes.map(Budget::nodes).unwrap_or_default());
            } else {
                let rules = record.rules();
                writeln!(
                    io::stderr(),
                    "warning: game {number} is {rules}, not checkers, and was not reviewed"
                )?;
            }
            Ok(write!(io::stdout(), "{record}")?)
        })
    })
}
