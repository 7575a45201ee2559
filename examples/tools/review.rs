//! Marks the mistakes in checkers games.

use std::io::{self, Write};
use std::{path::PathBuf, process::ExitCode};

use checkers_engine::Budget;
use checkers_rules::pdn::Reader;
use files::reading::Reading;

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
    #[command(flatten)]
    engine: common::engine::EngineOptions,
    #[command(flatten)]
    reading: Reading,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let (input, mut engine) =
            (files::input::open(&arguments.file)?, arguments.engine.engine()?);
        let (mut games, mut lost) = (0_u64, 0_u64);
        for game in arguments.reading.pdn(Reader::new(input))? {
            games += 1;
            lost += u64::from(game.is_err());
            match game {
                Ok(mut record) => {
                    for warning in record.warnings() {
                        writeln!(io::stderr(), "warning: game {games}, {warning}")?;
                    }
                    engine.clear();
                    engine.annotate(
                        &mut record,
                        arguments.nodes.map(Budget::nodes).unwrap_or_default(),
                    );
                    write!(io::stdout(), "{record}")?;
                }
                Err(error) => writeln!(io::stderr(), "error: {error}")?,
            }
        }
        match (games, lost) {
            (0, _) => Err("the file holds no game".into()),
            (_, 0) => Ok(()),
            _ => Err(format!("{lost} of {games} games could not be read").into()),
        }
    })
}
