//! Builds the checkers engine's endgame tables into a file.

use std::io::{self, Write};
use std::{fs::File, path::PathBuf, process::ExitCode, thread};

use checkers_engine::Endgames;
use common::{Progress, bad_argument};

/// Builds endgame tables for checkers with forced captures, for `analyze --tables`.
#[derive(clap::Parser)]
struct Arguments {
    /// Where to write them [default: only say how large they are]
    file: Option<PathBuf>,
    /// The most pieces on the board. Six can be sized, but not built
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u8).range(2..=6))]
    pieces: u8,
    /// How many threads to use [default: one for each processor]
    #[arg(long, value_name = "N", value_parser = common::thread_count())]
    threads: Option<u16>,
    /// Also prints the wins, draws and losses of each ending
    #[arg(long, requires = "file")]
    census: bool,
}

fn main() -> ExitCode {
    common::run(build)
}

fn build(Arguments { file, pieces, threads, census }: Arguments) -> common::Result {
    let pieces = usize::from(pieces);
    let (positions, bytes) =
        Endgames::positions(pieces).zip(Endgames::size(pieces)).expect("six pieces have an index");
    let mut out = io::stdout();
    writeln!(out, "up to {pieces} pieces: {positions} positions in {bytes} bytes")?;
    let Some(path) = file else { return Ok(()) };
    if pieces > Endgames::MAX_PIECES {
        return Err(bad_argument(checkers_engine::EndgamesError::Pieces(pieces)).into());
    }
    let cannot = |reason: io::Error| format!("cannot write {}: {reason}", path.display());
    // Opened first, so that a bad path costs no wait, and emptied last, so that an interruption
    // leaves what was there.
    File::options().append(true).create(true).open(&path).map_err(cannot).map_err(bad_argument)?;
    let threads =
        threads.map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from);
    let progress = Progress::new(positions);
    let endgames = Endgames::build_on_threads(pieces, threads, |done| progress.advance(done))?;
    drop(progress);
    std::fs::write(&path, endgames.as_bytes()).map_err(cannot)?;
    if census {
        writeln!(out, "kings\tmen\tv kings\tv men\twins\tdraws\tlosses\tlongest win\ttoo slow")?;
        for (material, census) in endgames.census() {
            let ([kings, other_kings], [men, other_men]) = (material.kings, material.men);
            write!(out, "{kings}\t{men}\t{other_kings}\t{other_men}\t")?;
            write!(out, "{}\t{}\t{}\t", census.wins, census.draws, census.losses)?;
            writeln!(out, "{}\t{}", census.longest_win.unwrap_or(0), census.too_slow)?;
        }
    }
    Ok(())
}
