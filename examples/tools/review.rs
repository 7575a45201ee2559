//! Marks the mistakes in saved games.

use std::io::{self, Write};
use std::{path::PathBuf, process::ExitCode};

use any_game::Record;
use checkers_engine::Budget;
use checkers_engine::generic::{Engine, EnginePosition};
use common::engine::EngineOptions;
use files::reading::{Reading, explain, for_each_game};
use game_bots::Analyst;

/// Rewrites a PDN collection or a Jackaroo record with each mistake marked, and better play beside it.
///
/// The exit status is 1 if a game could not be read.
#[derive(clap::Parser)]
struct Arguments {
    /// The collection, or - for standard input
    file: PathBuf,
    /// How many positions to visit in each search [default: the game's own]
    #[arg(long, value_name = "N", value_parser = common::bots::budget())]
    nodes: Option<u64>,
    /// The game to read where no tag names one, such as english [default: told from the moves]
    #[arg(long, value_name = "NAME")]
    variant: Option<draughts_rules::Rules>,
    #[command(flatten)]
    engine: EngineOptions,
    #[command(flatten)]
    reading: Reading,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let games =
            arguments.reading.open(files::input::open(&arguments.file)?, arguments.variant)?;
        let (mut checkers, mut draughts) = (None, None);
        for_each_game(&arguments.reading, games, |_, game| {
            let mut record = match game {
                Ok(record) => record,
                Err(error) => return Ok(writeln!(io::stderr(), "error: {}", explain(&error))?),
            };
            match &mut record {
                Record::Checkers(record) => arguments.annotate(&mut checkers, record)?,
                Record::Draughts(record) => arguments.annotate(&mut draughts, record)?,
                other => other.mark_mistakes(Analyst::new(), arguments.budget()),
            }
            Ok(write!(io::stdout(), "{record}")?)
        })
    })
}

impl Arguments {
    fn budget(&self) -> Budget<'_> {
        self.nodes.map(Budget::nodes).unwrap_or_default()
    }

    /// The engine is set up for the first game of its kind, as its tables may take long to read.
    fn annotate<P: EnginePosition>(
        &self,
        engine: &mut Option<Engine<P>>,
        record: &mut draughts_core::pdn::Record<P>,
    ) -> common::Result {
        let engine = match engine {
            Some(engine) => engine,
            None => engine.insert(self.engine.engine(record.rules())?),
        };
        engine.clear();
        engine.annotate(record, self.budget());
        Ok(())
    }
}
