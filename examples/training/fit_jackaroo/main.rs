//! Fits the weights of `game_bots::jackaroo::evaluate` by self-play, and prints them as Rust.
//!
//! It starts from zero. Each round plays games on the weights so far, and moves them towards
//! predicting how those games went. It uses only arithmetic that IEEE 754 fixes, so a seed gives
//! the same weights on every platform.

mod regression;
mod self_play;
mod weights;

use std::io::{self, Write};
use std::process::ExitCode;

use common::Progress;
use game_trait::SeededRandom;
use jackaroo_rules::{Mode, Rules};
use regression::Regression;
use weights::Weights;

/// The player counts of successive games. One set of weights serves them all.
const PLAYER_COUNTS: [usize; 8] = [4, 4, 4, 2, 4, 4, 4, 3];

const HEADER: &str = "\
//! The evaluation's weights, in tenths of a point: a row for each `Term`, an entry for each case.
//! The `fit_jackaroo` example writes this file.

use super::terms::Term;
";

/// Fits the Jackaroo evaluation by self-play, and prints the file of its weights.
#[derive(clap::Parser)]
struct Arguments {
    /// How many times to play and fit, for each mode
    #[arg(long, value_name = "N", default_value_t = 24, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    rounds: u32,
    /// How many games to play in each round
    #[arg(long, value_name = "N", default_value_t = 1_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// A seed always gives the same weights
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let progress = Progress::new(2 * u64::from(arguments.rounds) * u64::from(arguments.games));
        let normal = fit(&arguments, Mode::Normal, &progress)?.source("NORMAL");
        let complex = fit(&arguments, Mode::Complex, &progress)?.source("COMPLEX");
        drop(progress);
        Ok(write!(io::stdout(), "{HEADER}\n{normal}\n{complex}")?)
    })
}

fn fit(arguments: &Arguments, mode: Mode, progress: &Progress) -> common::Result<Weights> {
    let (mut weights, mut random) = (Weights::default(), SeededRandom::new(arguments.seed));
    for round in 0..arguments.rounds {
        // Early weights know little, so early rounds look further towards the game's result.
        let horizon = self_play::HORIZON + 400.0 / f64::from(1 + round * round);
        let mut regression = Regression::new(weights::COUNT);
        for players in PLAYER_COUNTS.into_iter().cycle().take(arguments.games as usize) {
            let rules = Rules::builder().player_count(players).mode(mode).build()?;
            let game = self_play::play(rules, &weights, &mut random)?;
            self_play::learn(&game, &weights, horizon, &mut regression);
            progress.advance(1);
        }
        // The second half takes ever shorter steps, which averages out the luck of each round.
        let late_rounds = round.saturating_sub(arguments.rounds / 2);
        weights.shift(&regression.solve(), 2.0 / f64::from(2 + late_rounds));
    }
    Ok(weights)
}
