//! Builds the engine's endgame tables into a file.

use std::io::{self, Write};
use std::{fs::File, path::PathBuf, process::ExitCode, thread};

use checkers_engine::EndgamesError;
use checkers_engine::generic::{Endgames, EnginePosition, Plan};
use common::{Progress, bad_argument};

/// Builds endgame tables for one game, for `analyze --tables`.
#[derive(clap::Parser)]
struct Arguments {
    /// Where to write them [default: only say how large they are]
    file: Option<PathBuf>,
    /// The draughts game [default: checkers with forced captures]
    #[arg(long, value_name = "NAME")]
    variant: Option<draughts_rules::Rules>,
    /// The most pieces on the board. Up to six can be sized [default: the most that can be built, 5 in checkers and else 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=6))]
    pieces: Option<u8>,
    /// How many threads to use [default: one for each processor]
    #[arg(long, value_name = "N", value_parser = common::thread_count())]
    threads: Option<u16>,
    /// Also prints the wins, draws and losses of each ending
    #[arg(long, requires = "file")]
    census: bool,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| match arguments.variant {
        Some(rules) => build::<draughts_rules::Position>(rules, arguments),
        None => build::<checkers_rules::Position>(checkers_rules::Rules::TOURNAMENT, arguments),
    })
}

fn build<P: EnginePosition>(rules: P::Rules, arguments: Arguments) -> common::Result {
    let Arguments { file, pieces, threads, census, .. } = arguments;
    let pieces = pieces.map_or(Endgames::<P>::MAX_PIECES, usize::from);
    let plan = Plan::<P>::new(rules, pieces).map_err(bad_argument)?;
    let (positions, bytes) = (plan.positions(), plan.size());
    let mut out = io::stdout();
    writeln!(out, "up to {pieces} pieces: {positions} positions in {bytes} bytes")?;
    let Some(path) = file else { return Ok(()) };
    if pieces > Endgames::<P>::MAX_PIECES {
        return Err(bad_argument(EndgamesError::Pieces(pieces)).into());
    }
    let cannot = |reason: io::Error| format!("cannot write {}: {reason}", path.display());
    // Opened first, so that a bad path costs no wait, and emptied last, so that an interruption
    // leaves what was there.
    File::options().append(true).create(true).open(&path).map_err(cannot).map_err(bad_argument)?;
    let threads =
        threads.map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from);
    let progress = Progress::new(positions);
    let endgames = plan.build_on_threads(threads, |done| progress.advance(done))?;
    drop(progress);
    std::fs::write(&path, endgames.as_bytes()).map_err(cannot)?;
    if census {
        writeln!(out, "kings\tmen\tv kings\tv men\twins\tdraws\tlosses\tlongest win")?;
        for (material, census) in endgames.census() {
            let ([kings, other_kings], [men, other_men]) = (material.kings, material.men);
            write!(out, "{kings}\t{men}\t{other_kings}\t{other_men}\t")?;
            write!(out, "{}\t{}\t{}\t", census.wins, census.draws, census.losses)?;
            writeln!(out, "{}", census.longest_win.unwrap_or(0))?;
        }
    }
    Ok(())
}
