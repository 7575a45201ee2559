//! Learns the engine's evaluation from its own games, starting from nothing.
//!
//! Each round plays games with the network so far, then fits it to the latest positions. The
//! arithmetic is done in a fixed order, with no function that platforms round differently, so a
//! seed gives the same file everywhere.

mod fit;
mod model;
mod self_play;

use std::io::{self, Write};
use std::{fs, path::PathBuf, process::ExitCode, sync::Arc};

use checkers_engine::{Endgames, Engine};
use common::Progress;
use fit::Fitter;
use game_trait::SeededRandom;
use model::Model;

/// Learns the engine's evaluation from its own games, starting from nothing.
#[derive(clap::Parser)]
struct Arguments {
    /// Where to write the weights, after each round
    file: PathBuf,
    /// A seed gives the same weights on every platform
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How many times to play games and fit the network to them
    #[arg(long, value_name = "N", default_value_t = 67, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    rounds: u32,
    /// How many positions to gather in each round
    #[arg(long, value_name = "N", default_value_t = 120_000, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    positions: u32,
    /// The most nodes for each move. Early rounds use fewer
    #[arg(long, value_name = "N", default_value_t = 800, value_parser = clap::value_parser!(u32).range(100..))]
    nodes: u32,
    /// Games end when they reach the endgame tables of this many pieces
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u8).range(2..=5))]
    pieces: u8,
}

/// How many positions a round fits for each that it gathers.
const REUSE: usize = 10;
/// The last round fits this many times as long, to let the weights settle.
const LAST_ROUND: usize = 25;

fn main() -> ExitCode {
    common::run(train)
}

fn train(arguments: Arguments) -> common::Result {
    let Arguments { file, rounds, .. } = &arguments;
    let mut random = SeededRandom::new(arguments.seed);
    let mut fitter = Fitter::new(Model::random(&mut random));
    let save = |model: &Model| {
        fs::write(file, model.to_bytes()).map_err(|error| format!("{}: {error}", file.display()))
    };
    save(fitter.model())?;
    let progress = Progress::new((*rounds).into());
    let endgames = Arc::new(Endgames::build(arguments.pieces.into())?);
    let positions = arguments.positions as usize;
    let mut samples = Vec::new();
    for round in 1..=*rounds {
        // Deep search is wasted on a network that knows little.
        let nodes = u64::from(arguments.nodes.min(100 + 8 * round));
        let engine = Engine::new().table_bytes(1 << 19).endgames(endgames.clone());
        let engine = engine.network(fitter.model().to_network());
        let naivety = if round < 20 { 0.6 / round as f32 } else { 0.0 };
        let fresh = self_play::gather(engine, &endgames, nodes, naivety, positions, &mut random);
        let error = fitter.model().error(&fresh[..fresh.len().min(20_000)]);
        samples.extend(fresh);
        // The older half was labelled by weaker networks.
        samples.drain(..samples.len().saturating_sub(positions * (round as usize / 2 + 1)));
        let rate = 0.1 / (40 + round) as f32;
        if round < *rounds {
            fitter.fit(&samples, REUSE * positions, [rate, rate / 4.0], &mut random);
        } else {
            fitter.fit(&samples, LAST_ROUND * REUSE * positions, [rate, 0.0], &mut random);
        }
        save(fitter.model())?;
        let mut out = io::stdout();
        progress.pause(|| writeln!(out, "round {round}: error {error:.4} on its new positions"))?;
        progress.advance(1);
    }
    Ok(())
}
