//! A game, which is replayed when it is loaded.

use alloc::{format, string::ToString, vec::Vec};

use game_support::{Version, load_versioned};
use serde::{Deserialize, Deserializer, Serialize, de};

use super::Loaded;
use crate::cards::Deal;
use crate::game::{Game, Step};
use crate::moves::Ending;
use crate::position::Position;

game_support::serde_through!(Game => StoredGame: version 1);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct StoredGame {
    version: Version<1>,
    start: Position,
    steps: Vec<Step>,
    /// Deals that were undone, from the one that comes next.
    set_aside: Vec<Deal>,
    /// Spares a client the replay, and shows up a list of steps that was edited or cut.
    position: Position,
    #[serde(deserialize_with = "Option::deserialize")]
    ending: Option<Ending>,
}

impl Game {
    /// As `deserialize`, which allows 2,097,152 entries in all the lists, with another limit.
    ///
    /// # Errors
    /// The data is not a valid game, or passes the limit.
    pub fn deserialize_with_limit<'de, D: Deserializer<'de>>(
        deserializer: D,
        max_entries: usize,
    ) -> Result<Self, D::Error> {
        let stored = load_versioned::<Version<1>, _, _>(deserializer, "Game", max_entries)?;
        Self::load(stored).map_err(de::Error::custom)
    }

    fn store(&self) -> StoredGame {
        StoredGame {
            version: Version::default(),
            start: *self.start(),
            steps: self.steps().collect(),
            set_aside: self.deals_set_aside().collect(),
            position: *self.position(),
            ending: self.ending(),
        }
    }

    fn load(stored: StoredGame) -> Loaded<Self> {
        let mut game = Self::from_position(stored.start);
        for (number, step) in (1_u64..).zip(stored.steps) {
            let taken = match step {
                Step::Deal(deal) => game.deal_hands(deal).map_err(Into::into),
                Step::Move(mv) => game.play(mv),
            };
            taken.map_err(|error| format!("step {number} is illegal: {error}"))?;
        }
        if *game.position() != stored.position {
            return Err("the steps do not lead to the stored position".into());
        }
        game.set_deals_aside(&stored.set_aside)
            .map_err(|error| format!("a deal set aside does not fit: {error}"))?;
        game.restore_ending(stored.ending)?;
        Ok(game)
    }

    pub(super) fn restore_ending(&mut self, ending: Option<Ending>) -> Loaded<()> {
        if let (Some(declared), None) = (ending, self.ending()) {
            self.declare(declared).map_err(|error| error.to_string())?;
        }
        if self.ending() == ending {
            Ok(())
        } else {
            Err("the stored ending does not fit the position".into())
        }
    }
}
