//! Learns the engine's evaluation of one game from its own play.
//!
//! Each round plays games with the network so far, then fits it to the latest positions. The
//! arithmetic is done in a fixed order, with no function that platforms round differently, so a
//! seed gives the same file everywhere.

mod fit;
mod model;
mod self_play;
mod starts;
mod state;

use std::io::{self, Write};
use std::{fs, path::PathBuf, process::ExitCode, sync::Arc};

use checkers_engine::generic::{Engine, EnginePosition, Plan};
use checkers_engine::training::{Geometry, Network};
use common::{Progress, bad_argument};
use draughts_rules::Variant;
use fit::Fitter;
use game_trait::SeededRandom;
use model::{Model, Sample};
use rayon::prelude::*;
use self_play::SelfPlay;
use state::State;

/// Learns the engine's evaluation of one game from its own play.
#[derive(clap::Parser)]
struct Arguments {
    /// Where to write the weights, after each round
    file: PathBuf,
    /// The draughts game to learn [default: checkers]
    #[arg(long, value_name = "NAME")]
    variant: Option<Variant>,
    /// Starts from these weights, which may be of another game with as many squares [default: from nothing]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Keeps each round in this folder, and goes on from the last one there
    #[arg(long, value_name = "FOLDER")]
    state: Option<PathBuf>,
    /// A seed gives the same weights on every platform, on any number of threads
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How many times to play games and fit the network to them, with those already kept
    #[arg(long, value_name = "N", default_value_t = 67, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    rounds: u32,
    /// How many positions to gather in each round
    #[arg(long, value_name = "N", default_value_t = 120_000, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    positions: u32,
    /// The most nodes for each move. Early rounds use fewer
    #[arg(long, value_name = "N", default_value_t = 800, value_parser = clap::value_parser!(u32).range(100..))]
    nodes: u32,
    /// Games end when they reach the endgame tables of this many pieces [default: the most that the game has]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=5))]
    pieces: Option<u8>,
    /// How many threads play the games
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = common::thread_count())]
    threads: u16,
}

/// How many positions a round fits for each that it gathers.
const REUSE: usize = 10;
/// How often the final fit goes over the positions, to let the weights settle.
const FINAL_PASSES: usize = 6;
/// A round's games are played in this many parts, which threads share.
const PARTS: u64 = 8;

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.into()).build_global()?;
        match arguments.variant {
            None => arguments.train::<checkers_rules::Position>(checkers_rules::Rules::TOURNAMENT),
            Some(variant) => arguments.train::<draughts_rules::Position>(variant.into()),
        }
    })
}

impl Arguments {
    fn train<P: EnginePosition>(&self, rules: P::Rules) -> common::Result {
        let (geometry, state) = (Geometry::of::<P>(rules), State(self.state.as_deref()));
        let pieces =
            self.pieces.map_or(checkers_engine::generic::Endgames::<P>::MAX_PIECES, usize::from);
        let plan = Plan::<P>::new(rules, pieces).map_err(bad_argument)?;
        let (game, done, mut fitter) = match state.load("fitter")? {
            Some(kept) => kept,
            None => (rules.to_string(), 0, Fitter::new(self.first_model(&geometry)?)),
        };
        if game != rules.to_string() {
            return Err(
                bad_argument(format!("that folder keeps a run of {game}, not of {rules}")).into()
            );
        }
        self.save(fitter.model())?;
        let mut samples: Vec<Sample> = Vec::new();
        for round in first_kept(done)..=done {
            let kept: Option<Vec<Sample>> = state.load(&format!("round-{round}"))?;
            samples.extend(kept.ok_or(format!("round {round} is missing from that folder"))?);
        }

        if done < self.rounds {
            let progress = Progress::new((self.rounds - done).into());
            let endgames =
                Arc::new(plan.build_on_threads(self.threads.into(), |_| {}).map_err(bad_argument)?);
            for round in done + 1..=self.rounds {
                let network = Network::from_bytes(&fitter.model().to_bytes(), &geometry);
                let engine = Engine::new().table_bytes(1 << 19).endgames(endgames.clone());
                let fresh = self.gather(
                    round,
                    SelfPlay {
                        rules,
                        engine: engine.network(network.expect("the shapes are the same")),
                        endgames: &endgames,
                        // Deep search is wasted on a network that knows little.
                        nodes: self.nodes.min(100 + 8 * round).into(),
                        naivety: if round < 20 && self.from.is_none() {
                            0.6 / round as f32
                        } else {
                            0.0
                        },
                    },
                );
                let error = fitter.model().error(&fresh[..fresh.len().min(20_000)]);
                state.keep(&format!("round-{round}"), &fresh)?;
                let kept = fresh.len() * (round - first_kept(round)) as usize;
                samples.drain(..samples.len().saturating_sub(kept));
                samples.extend(&fresh);
                let rates = [rate(round), rate(round) / 4.0];
                fitter.fit(&samples, REUSE * fresh.len(), rates, &mut self.random(round, PARTS));
                state.keep("fitter", &(&game, round, &fitter))?;
                self.save(fitter.model())?;
                let mut out = io::stdout();
                progress.pause(|| {
                    writeln!(out, "round {round}: error {error:.4} on its new positions")
                })?;
                progress.advance(1);
            }
        }
        // This is not kept, so that more rounds continue the same run.
        let rates = [rate(done.max(self.rounds)), 0.0];
        fitter.fit(&samples, FINAL_PASSES * samples.len(), rates, &mut self.random(0, PARTS));
        self.save(fitter.model())
    }

    fn first_model(&self, geometry: &Geometry) -> common::Result<Model> {
        let Some(path) = &self.from else {
            return Ok(Model::random(geometry, &mut self.random(0, 0)));
        };
        let cannot =
            |reason: &str| bad_argument(format!("cannot read {}: {reason}", path.display()));
        let bytes = fs::read(path).map_err(|error| cannot(&error.to_string()))?;
        Ok(Model::from_bytes(&bytes, geometry)
            .ok_or_else(|| cannot("these are not weights for this board"))?)
    }

    fn gather<P: EnginePosition>(&self, round: u32, games: SelfPlay<'_, P>) -> Vec<Sample> {
        let count = u64::from(self.positions).div_ceil(PARTS) as usize;
        let part = |part| games.clone().gather(count, &mut self.random(round, part));
        (0..PARTS).into_par_iter().flat_map_iter(part).collect()
    }

    /// A generator of its own for each part of each round, so that none depends on those before.
    fn random(&self, round: u32, part: u64) -> SeededRandom {
        let key = [self.seed, round.into(), part, 0].map(u64::to_le_bytes);
        SeededRandom::from_key(key.as_flattened().try_into().expect("that is 32 bytes"))
    }

    fn save(&self, model: &Model) -> common::Result {
        let written = fs::write(&self.file, model.to_bytes());
        Ok(written.map_err(|error| format!("{}: {error}", self.file.display()))?)
    }
}

/// The first round that is still fitted after `round`. The older half had weaker labels.
const fn first_kept(round: u32) -> u32 {
    if round == 0 { 1 } else { round - round / 2 }
}

fn rate(round: u32) -> f32 {
    0.1 / (40 + round) as f32
}
