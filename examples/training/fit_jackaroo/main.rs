//! Learns the network of `game_bots::jackaroo::evaluate` by self-play, and prints it as Rust.
//!
//! It starts from random weights. It plays a few games on the weights so far, moves them towards
//! predicting how those games went on, and repeats. It uses only arithmetic that IEEE 754 fixes, in
//! a fixed order, so a seed gives the same weights on every platform. The order of a move list decides
//! ties, so a change to that order gives other weights.

mod model;
mod self_play;

use std::io::{self, Write};
use std::process::ExitCode;

use common::Progress;
use game_bots::jackaroo::network::Network;
use game_trait::SeededRandom;
use model::Model;

/// How many games go into one change of the weights.
const GAMES_PER_STEP: u64 = 8;
/// The size of the first steps. They shrink evenly to nothing.
const FIRST_RATE: f32 = 0.0015;

/// Learns the Jackaroo evaluation by self-play, and prints the file of its weights.
#[derive(clap::Parser)]
struct Arguments {
    /// How many rounds to play. Each learns more slowly than the one before
    #[arg(long, value_name = "N", default_value_t = 1_200, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    rounds: u32,
    /// How many games to play in each round
    #[arg(long, value_name = "N", default_value_t = 1_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// A seed always gives the same weights
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| Ok(write!(io::stdout(), "{}", source(&*fit(&arguments)?))?))
}

fn fit(arguments: &Arguments) -> common::Result<Box<Network>> {
    let (rounds, games) = (arguments.rounds, u64::from(arguments.games));
    let progress = Progress::new(u64::from(rounds) * games);
    let mut random = SeededRandom::new(arguments.seed);
    let mut model = Model::random(&mut random);
    let mut network = model.rounded();
    for round in 0..rounds {
        let rate = FIRST_RATE * (rounds - round) as f32 / rounds as f32;
        // Early weights know little, so early rounds look further towards the game's result.
        let horizon = self_play::HORIZON + 30.0 / (1 + round) as f32;
        for game in 1..=games {
            let rules = self_play::random_table(&mut random)?;
            self_play::learn_from_a_game(rules, &network, horizon, &mut model, &mut random)?;
            if game % GAMES_PER_STEP == 0 || game == games {
                model.step(rate);
                network = model.rounded();
            }
            progress.advance(1);
        }
    }
    Ok(network)
}

fn source(Network { rows, neurons, biases, outputs }: &Network) -> String {
    let list = |layer: &dyn std::fmt::Debug| format!("{layer:?}").replace(' ', "");
    let [rows, neurons, biases, outputs] = [list(rows), list(neurons), list(biases), list(outputs)];
    format!(
        "\
//! The network's weights. The `fit_jackaroo` example writes this file.

use super::network::Network;

#[rustfmt::skip]
pub(super) static NETWORK: Network = Network {{
    rows: {rows},
    neurons: {neurons},
    biases: {biases},
    outputs: {outputs},
}};
"
    )
}
