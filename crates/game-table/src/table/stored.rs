//! A table as JSON.

use any_game::{BadInput, Game, Kind, Refusal, SeededRandom};
use game_support::Version;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{State, Table};
use crate::json::{MAX_STORED_BYTES, parse, write};

/// `game` and `generator` are as in any saved game, so whatever opens one opens a table's game too.
#[derive(Serialize, Deserialize)]
struct Stored<G, S> {
    version: Version<1>,
    kind: Kind,
    game: G,
    generator: SeededRandom,
    table: S,
}

impl Table {
    /// All that a restart needs, as JSON. It holds every hand and token, and foretells the deals.
    pub fn save(&self) -> String {
        let (version, kind, generator) =
            (Version::default(), self.game.kind(), self.dealer.clone());
        write(&Stored { version, kind, game: &self.game, generator, table: &self.state })
    }

    /// The table that was saved, with its clocks as they were. Its clients must join again.
    ///
    /// # Errors
    /// The text is no stored table, or is of a later release.
    pub fn restore(json: &str) -> Result<Self, Refusal> {
        let stored: Stored<&RawValue, &RawValue> = parse("stored table", json, MAX_STORED_BYTES)?;
        let game = Game::from_json(stored.kind, stored.game.get())?;
        let state: State = parse("stored table", stored.table.get(), MAX_STORED_BYTES)?;
        let offered = state.offer.iter().flat_map(|o| o.waiting_for.iter().chain([&o.by]));
        let last = offered.map(|player| player.index()).max();
        if state.seats.len() != game.player_count() || last >= Some(game.player_count()) {
            return Err(BadInput::InvalidData.saying("that table has other seats than its game"));
        }
        Ok(Self::assemble(game, stored.generator, state))
    }
}
