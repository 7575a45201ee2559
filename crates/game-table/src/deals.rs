//! Deals that players can verify: commit, mix, deal, reveal and check.

use std::iter;

use any_game::{Game, Kind, Refusal, SeededRandom};
use serde::{Deserialize, Serialize};

use crate::setup::read_record;
use crate::values::Bytes32;

/// What fixed a game's deals before it began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Deals {
    /// The SHA-256 hash of the secret.
    pub commitment: Bytes32,
    /// What each player mixed in. It is zeros for a bot, and for a person who gave nothing.
    pub contributions: Vec<Bytes32>,
    /// The secret, once the game is over.
    pub secret: Option<Bytes32>,
}

pub(crate) fn dealer(secret: &Bytes32, contributions: &[Bytes32]) -> SeededRandom {
    let parts = iter::once(secret).chain(contributions).map(|part| &part.0[..]);
    SeededRandom::from_key(Bytes32::hash_of(parts).0)
}

/// What a table says of a finished game, and what a player knows without trusting it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    /// The table's record of the game.
    pub record: String,
    /// The table's `deals`, with the secret.
    pub deals: Deals,
    /// The `next_commitment` that the player saw before the game.
    pub commitment: Bytes32,
    /// What the player then contributed.
    #[cfg_attr(feature = "unstable-typescript", tsify(optional))]
    pub contribution: Option<Bytes32>,
    /// The moves that the player saw, which tie the record to the game that was played.
    #[cfg_attr(feature = "unstable-typescript", tsify(optional))]
    pub moves: Option<Vec<String>>,
}

#[derive(Debug, Serialize, thiserror::Error)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
enum Unproven {
    #[error("the secret is not revealed until the game is over")]
    NoSecret,
    #[error("the secret is not the one that was committed to")]
    OtherSecret,
    #[error("the contributions are not one for each player, with yours among them")]
    OtherContributions,
    #[error("the record has other moves than those that were seen")]
    OtherMoves,
    #[error("the record has other deals than the secret and the contributions give")]
    OtherDeals,
}

impl Evidence {
    /// Checks that every deal was fixed before the game, and that nobody chose it.
    ///
    /// # Errors
    /// The record cannot be read, or the evidence does not hold together.
    pub fn verify(&self) -> Result<(), Refusal> {
        let game = read_record(Kind::Jackaroo, &self.record)?.to_game();
        let mut replay = Game::new(Kind::Jackaroo, Some(&game.rules().to_string()), None)?;
        let check =
            |holds: bool, why: Unproven| holds.then_some(()).ok_or_else(|| Refusal::new(&why));

        let Deals { secret, contributions, .. } = &self.deals;
        let secret = secret.ok_or_else(|| Refusal::new(&Unproven::NoSecret))?;
        check(secret.hash() == self.commitment, Unproven::OtherSecret)?;
        let has_mine = self.contribution.is_none_or(|mine| contributions.contains(&mine));
        check(
            has_mine && contributions.len() == game.player_count(),
            Unproven::OtherContributions,
        )?;
        let moves = game.moves();
        let were_seen = |seen: &Vec<String>| moves.iter().map(ToString::to_string).eq(seen.clone());
        check(self.moves.as_ref().is_none_or(were_seen), Unproven::OtherMoves)?;

        let mut dealer = dealer(&secret, contributions);
        replay.deal_if_due(&mut dealer);
        for mv in moves {
            check(replay.play(mv).is_ok(), Unproven::OtherDeals)?;
            replay.deal_if_due(&mut dealer);
        }
        let mut played = game;
        played.reopen();
        check(played == replay, Unproven::OtherDeals)
    }
}
