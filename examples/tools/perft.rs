//! Counts checkers or draughts move sequences, to test and to time the move generator.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use checkers_rules::batch::{self, InstructionSet};
use checkers_rules::{Captures, GameState, Position, Rules};
use common::Progress;
use game_trait::{perft, perft_playing_leaves};
use rayon::prelude::*;

/// Counts the checkers or draughts move sequences of a given length. The count is the last line printed.
#[derive(clap::Parser)]
struct Arguments {
    /// The position to count from [default: the opening position]
    #[arg(long)]
    fen: Option<String>,
    /// Count in this draughts game, such as international or russian+giveaway
    #[arg(long, value_name = "NAME", conflicts_with = "captures")]
    variant: Option<draughts_rules::Rules>,
    /// The capture rule: forced, optional or huffing
    #[arg(long, default_value_t)]
    captures: Captures,
    /// How many threads to use
    #[arg(long, default_value_t = 1, value_parser = common::thread_count())]
    threads: u16,
    /// Print the count under each first move
    #[arg(long)]
    divide: bool,
    /// Play the last ply's moves, where otherwise they are only counted
    #[arg(long)]
    no_bulk: bool,
    /// Count checkers in vector lanes, many positions at once
    #[arg(long, conflicts_with_all = ["variant", "no_bulk"])]
    batch: bool,
    /// With --batch: portable, avx2 or avx512 [default: the best that this processor has]
    #[arg(long, value_name = "SET", value_parser = common::instruction_set)]
    #[arg(requires = "batch", conflicts_with_all = ["variant", "no_bulk"])]
    instructions: Option<InstructionSet>,
    /// How many plies; each one more takes about 4.5 times as long
    #[arg(value_parser = clap::value_parser!(u8).range(..=24))]
    depth: u8,
}

impl Arguments {
    /// The way to count one position at a time.
    fn counter<P: GameState>(&self) -> fn(&P, u8) -> u64 {
        if self.no_bulk { perft_playing_leaves } else { perft }
    }
}

fn main() -> ExitCode {
    common::run(count)
}

fn count(arguments: Arguments) -> common::Result {
    let fen = arguments.fen.as_deref();
    if let Some(rules) = arguments.variant {
        use draughts_rules::Position;
        let root = fen.map_or(Ok(Position::new(rules)), |fen| Position::from_fen(fen, rules));
        return count_from(root.map_err(common::bad_argument)?, arguments.counter(), &arguments);
    }
    let rules = Rules::TOURNAMENT.with_captures(arguments.captures);
    let root = fen.map_or(Ok(Position::new(rules)), |fen| Position::from_fen(fen, rules));
    let root = root.map_err(common::bad_argument)?;
    let one_at_a_time = arguments.counter();
    let count_below = |position: &Position, depth| match arguments.instructions {
        Some(set) => batch::perft_with(position, depth, set).expect("the flag names a set at hand"),
        None if arguments.batch => batch::perft(position, depth),
        None => one_at_a_time(position, depth),
    };
    count_from(root, count_below, &arguments)
}

fn count_from<P>(
    root: P,
    count_below: impl Fn(&P, u8) -> u64 + Sync,
    arguments: &Arguments,
) -> common::Result
where
    P: GameState<Move: Display> + Copy + Sync,
{
    let pool = common::thread_pool(Some(arguments.threads))?;
    let mut out = io::stdout().lock();
    let Some(below_first) = arguments.depth.checked_sub(1) else {
        return Ok(writeln!(out, "{}", count_below(&root, 0))?);
    };

    // Small jobs keep the threads evenly loaded and the progress bar moving.
    let split = (below_first / 3).min(4);
    let mut branches = Vec::new();
    for mv in root.legal_moves() {
        let mut next = root;
        next.play(mv)?;
        branches.push((mv, descendants(next, split)));
    }

    let started = Instant::now();
    let progress = Progress::new(branches.iter().map(|(_, jobs)| jobs.len() as u64).sum());
    let run = |job| {
        let count = count_below(job, below_first - split);
        progress.advance(1);
        count
    };
    let counts: Vec<u64> = pool.install(|| {
        branches
            .par_iter()
            .with_max_len(1)
            .map(|(_, jobs)| jobs.par_iter().with_max_len(1).map(run).sum())
            .collect()
    });
    drop(progress);

    if arguments.divide {
        for ((mv, _), count) in branches.iter().zip(&counts) {
            writeln!(out, "{mv} {count}")?;
        }
    }
    let (total, seconds) = (counts.iter().sum::<u64>(), started.elapsed().as_secs_f64());
    writeln!(out, "{seconds:.3} s, {:.0} million leaves a second", total as f64 / seconds / 1e6)?;
    Ok(writeln!(out, "{total}")?)
}

/// The position at the end of each sequence of `plies` moves.
fn descendants<P: GameState + Copy>(position: P, plies: u8) -> Vec<P> {
    (0..plies).fold(vec![position], |level, _| {
        let mut next = Vec::new();
        level.iter().for_each(|parent| parent.for_each_successor(|child| next.push(*child)));
        next
    })
}
