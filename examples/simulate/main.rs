//! Plays whole games, and reports wins, draws, length and speed.

mod batched;
mod elo;
mod matches;
mod report;
mod tally;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use checkers_rules::{Captures, batch::InstructionSet};
use common::{Kind, Progress, Variant, bad_argument, table::Table};
use game_trait::{GameState, SeededRandom, playout};
use rayon::prelude::*;
use report::Report;
use tally::Tally;

/// No game comes near this length. It only keeps a mistake from running for ever.
const MAX_PLIES: u64 = 1_000_000;

/// Plays whole games, and reports wins, draws, length and speed.
#[derive(clap::Parser)]
struct Arguments {
    /// The game to play [default: checkers and jackaroo, with a final board of each]
    game: Option<Kind>,
    /// How many games to play [default: 10000; 1000000 with --batch; 100 with --bots]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000_000))]
    games: Option<u64>,
    /// A seed gives the same result on any number of threads
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How many threads to use [default: one for each processor]
    #[arg(long, value_name = "N", value_parser = common::thread_count())]
    threads: Option<u16>,
    /// Checkers: forced, optional or huffing [default: forced]
    #[arg(long, value_name = "RULE")]
    captures: Option<Captures>,
    /// Checkers: play 64 games at a time in vector lanes, without the draw by repetition
    #[arg(long, conflicts_with = "bots")]
    batch: bool,
    /// With --batch: portable, avx2 or avx512 [default: the best that this processor has]
    #[arg(long, value_name = "SET", requires = "batch", value_parser = common::instruction_set)]
    instructions: Option<InstructionSet>,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    table: Table,
    #[command(flatten)]
    lineup: matches::Lineup,
    /// Print one JSON object for each game played
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    common::run(simulate)
}

fn simulate(arguments: Arguments) -> common::Result {
    arguments.check()?;
    let rules = arguments.variant.rules(arguments.game)?;
    if arguments.game == Some(Kind::Draughts) {
        let start = draughts_rules::Game::new(rules);
        let report = match arguments.lineup.is_given() {
            true => matches::play_draughts(&arguments, start)?,
            false => arguments.random_games(&start)?.named("draughts", rules, &["Black", "White"]),
        };
        return Ok(arguments.print(&report)?);
    }
    if arguments.batch {
        let report = batched::play(&arguments, arguments.captures.unwrap_or_default())?;
        return Ok(arguments.print(&report)?);
    }
    let table = arguments.table.rules()?;
    if arguments.lineup.is_given() {
        return matches::play(&arguments, table);
    }
    if arguments.game != Some(Kind::Jackaroo) {
        let captures = arguments.captures.unwrap_or_default();
        let rules = checkers_rules::Rules::TOURNAMENT.with_captures(captures);
        let start = checkers_rules::Game::new(rules);
        let report = arguments.random_games(&start)?.named("checkers", rules, &["Black", "White"]);
        arguments.print(&report)?;
        arguments.print_sample(start, checkers_rules::Game::diagram)?;
    }
    if arguments.game != Some(Kind::Checkers) {
        let start = jackaroo_rules::Position::new(table);
        let teams = match table.team_count() {
            teams if teams < table.player_count() => &["players 0 and 2", "players 1 and 3"][..],
            teams => &["player 0", "player 1", "player 2", "player 3"][..teams],
        };
        let report = arguments.random_games(&start)?.named("jackaroo", table, teams);
        arguments.print(&report)?;
        arguments.print_sample(start, jackaroo_rules::Position::diagram)?;
    }
    Ok(())
}

impl Arguments {
    fn check(&self) -> Result<(), common::BadArgument> {
        match self.game {
            Some(Kind::Checkers | Kind::Draughts) if self.table != Table::default() => {
                Err(bad_argument("--players, --complex and --house are for jackaroo"))
            }
            Some(Kind::Jackaroo | Kind::Draughts) if self.captures.is_some() => {
                Err(bad_argument("--captures is for checkers"))
            }
            Some(Kind::Jackaroo | Kind::Draughts) | None if self.batch => {
                Err(bad_argument("--batch is for `simulate checkers`"))
            }
            _ => Ok(()),
        }
    }

    fn random_games<G: GameState + Sync>(&self, start: &G) -> common::Result<Report> {
        self.in_blocks(self.games.unwrap_or(10_000), 256, |games, random| {
            let mut tally = Tally::default();
            for _ in games {
                let played = playout(&mut start.clone(), random, MAX_PLIES);
                tally.record(played.outcome, played.plies);
            }
            Ok(tally)
        })
    }

    /// Shares `games` among the threads, and calls `play` with the numbers of each block's games.
    ///
    /// A block has its own random stream, and its size depends on nothing but `games`. That is why
    /// the number of threads cannot change the result.
    fn in_blocks(
        &self,
        games: u64,
        largest_block: u64,
        play: impl Fn(std::ops::Range<u64>, &mut SeededRandom) -> common::Result<Tally> + Sync,
    ) -> common::Result<Report> {
        let size = (games / 32).clamp(1, largest_block);
        let (pool, seeded) = (common::thread_pool(self.threads)?, SeededRandom::new(self.seed));
        let (progress, started) = (Progress::new(games), Instant::now());
        let play_block = |block: u64| {
            let numbers = block * size..games.min((block + 1) * size);
            play(numbers, &mut seeded.with_stream(block))
                .inspect(|tally| progress.advance(tally.games))
        };
        let blocks = (0..games.div_ceil(size)).into_par_iter().map(play_block);
        let tally = pool.install(|| blocks.try_reduce(Tally::default, |a, b| Ok(a.merged(&b))))?;
        Ok(Report::new(tally, started.elapsed(), pool.current_num_threads()))
    }

    fn print(&self, report: &Report) -> io::Result<()> {
        let mut out = io::stdout();
        if self.json { writeln!(out, "{}", report.json()) } else { writeln!(out, "{report}") }
    }

    /// Shows what a game looks like, to someone who has not asked for anything in particular.
    fn print_sample<G: GameState, D: Display>(
        &self,
        mut game: G,
        board: fn(&G) -> D,
    ) -> io::Result<()> {
        if self.game.is_none() && !self.json {
            playout(&mut game, &mut SeededRandom::new(self.seed), MAX_PLIES);
            writeln!(io::stdout(), "\nThe end of one random game:\n{}\n", board(&game))?;
        }
        Ok(())
    }
}
