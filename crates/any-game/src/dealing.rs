//! Deals, and saving a game with the generator that makes them.

use alloc::string::String;

use game_trait::{LiveGame, Random, SeededRandom};
use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::kind::Kind;
use crate::refusal::{BadInput, Refusal};

#[derive(Serialize, Deserialize)]
struct Saved<G, R> {
    game: G,
    #[serde(skip_serializing_if = "Option::is_none")]
    generator: Option<R>,
}

impl Game {
    /// Deals if a deal is due, and tells whether it did. Call it at the start and after each move.
    pub fn deal_if_due(&mut self, random: &mut (impl Random + ?Sized)) -> bool {
        each!(Self: self, game => game.deal_if_due(random))
    }

    /// Takes `random` past the deals that it has already given this game, so that a game which is
    /// loaded with the seed that it began with goes on dealing where it was.
    #[must_use]
    pub fn resume_dealing(&self, random: SeededRandom) -> SeededRandom {
        match self {
            #[cfg(feature = "jackaroo")]
            Self::Jackaroo(game) => game.resume_dealing(random),
            #[allow(unreachable_patterns, reason = "Jackaroo may be built in alone")]
            _ => random,
        }
    }

    /// The JSON of all that a restart needs: the game, and in Jackaroo the generator that deals it.
    ///
    /// It foretells the deals, so keep it from the players.
    pub fn save(&self, random: &SeededRandom) -> String {
        let generator = (self.kind() == Kind::Jackaroo).then_some(random);
        // Only a map whose keys are not text can fail, and no game has one.
        serde_json::to_string(&Saved { game: self, generator }).unwrap_or_default()
    }

    /// Loads what [`save`](Self::save) wrote, and ignores any other key. Only Jackaroo has a generator.
    ///
    /// # Errors
    /// The text is not a saved game of `kind`.
    pub fn restore(kind: Kind, json: &str) -> Result<(Self, Option<SeededRandom>), Refusal> {
        let generator;
        let game = make!(Self: kind => {
            let saved: Saved<_, SeededRandom> = kind.loaded("save", serde_json::from_str(json))?;
            generator = saved.generator;
            saved.game
        });
        match (kind, generator) {
            (Kind::Jackaroo, None) => {
                Err(BadInput::InvalidData.saying("the save has no `generator`"))
            }
            (_, generator) => Ok((game, generator.filter(|_| kind == Kind::Jackaroo))),
        }
    }

    /// The game of Jackaroo inside, for its own deals and events.
    ///
    /// # Errors
    /// It is of another kind.
    #[cfg(feature = "jackaroo")]
    pub fn as_jackaroo(&mut self) -> Result<&mut jackaroo_rules::Game, Refusal> {
        match self {
            Self::Jackaroo(game) => Ok(game),
            #[allow(unreachable_patterns, reason = "Jackaroo may be built in alone")]
            _ => Err(Refusal::other_game()),
        }
    }
}
