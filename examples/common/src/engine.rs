//! The options that set up the checkers engine.

use std::{fs, path::PathBuf};

use checkers_engine::{Endgames, Engine};

use crate::{BadArgument, bad_argument};

#[derive(clap::Args)]
pub struct EngineOptions {
    /// Uses no endgame tables [default: those of four pieces, built when first needed]
    #[arg(long)]
    no_tables: bool,
    /// Uses the endgame tables in this file, which the `tables` example writes
    #[arg(long, value_name = "FILE", conflicts_with = "no_tables")]
    tables: Option<PathBuf>,
}

impl EngineOptions {
    pub fn engine(&self) -> Result<Engine, BadArgument> {
        let engine = Engine::new().table_bytes(16 << 20);
        let Some(path) = &self.tables else {
            return Ok(if self.no_tables { engine } else { engine.small_endgames() });
        };
        let cannot =
            |reason: String| bad_argument(format!("cannot read {}: {reason}", path.display()));
        let bytes = fs::read(path).map_err(|error| cannot(error.to_string()))?;
        Ok(engine.endgames(Endgames::from_bytes(bytes).map_err(|error| cannot(error.to_string()))?))
    }
}
