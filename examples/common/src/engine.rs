//! The options that set up the engine.

use std::{fs, path::PathBuf};

use checkers_engine::generic::{Endgames, Engine, EnginePosition};

use crate::{BadArgument, bad_argument};

#[derive(clap::Args)]
pub struct EngineOptions {
    /// Uses no endgame tables [default: small ones, built when first needed]
    #[arg(long)]
    no_tables: bool,
    /// Uses the endgame tables in this file, which the `tables` example writes
    #[arg(long, value_name = "FILE", conflicts_with = "no_tables")]
    tables: Option<PathBuf>,
    /// How many threads to search on. With more than one, the answers vary from run to run
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = crate::thread_count())]
    threads: u16,
}

impl EngineOptions {
    /// The engine for games of `rules`.
    pub fn engine<P: EnginePosition>(&self, rules: P::Rules) -> Result<Engine<P>, BadArgument> {
        let engine = Engine::new().table_bytes(16 << 20).threads(self.threads.into());
        let Some(path) = &self.tables else {
            return Ok(if self.no_tables { engine } else { engine.small_endgames() });
        };
        let cannot =
            |reason: String| bad_argument(format!("cannot read {}: {reason}", path.display()));
        let bytes = fs::read(path).map_err(|error| cannot(error.to_string()))?;
        let endgames = Endgames::from_bytes(bytes).map_err(|error| cannot(error.to_string()))?;
        if !endgames.are_for(rules) {
            return Err(bad_argument(format!(
                "{} has {endgames:?}, not in {rules}",
                path.display()
            )));
        }
        Ok(engine.endgames(endgames))
    }
}
