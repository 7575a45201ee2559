//! Commentary from the `history` that a server sends, for a client that has no game.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Deserializer};

use super::Messages;
use crate::kind::Kind;
use crate::refusal::Refusal;

impl Messages {
    /// One line for each move of a [`history`](crate::Game::history), loaded from a format such as JSON.
    ///
    /// # Errors
    /// The data is no history of this game.
    pub fn history<'de>(&self, data: impl Deserializer<'de>) -> Result<Vec<String>, Refusal> {
        let lines = match self {
            #[cfg(feature = "checkers")]
            Self::Checkers(m) => board::lines::<_, checkers_rules::Square, _>(m, data),
            #[cfg(feature = "draughts")]
            Self::Draughts(m) => board::lines::<_, String, _>(m, data),
            #[cfg(feature = "jackaroo")]
            Self::Jackaroo(m) => Vec::<jackaroo_rules::MoveEffects>::deserialize(data)
                .map(|moves| moves.iter().map(|mv| m.text(mv)).collect()),
        };
        kind_of!(Self: self).loaded("history", lines)
    }
}

/// A draughts move does not load without its position, so only the names are taken.
#[cfg(any(feature = "checkers", feature = "draughts"))]
mod board {
    use core::fmt::Display;

    use game_support::messages::{Messages, Wording};
    use game_trait::Player;
    use serde::de::IgnoredAny;

    use super::{Deserialize, Deserializer, String, Vec};

    #[derive(Deserialize)]
    struct Played<S> {
        r#move: String,
        player: Player,
        from: Placed<S>,
        victims: Vec<IgnoredAny>,
        crowns: bool,
        huff: bool,
    }

    #[derive(Deserialize)]
    struct Placed<S> {
        square: S,
    }

    pub(super) fn lines<'de, G: Wording, S: Display + Deserialize<'de>, D: Deserializer<'de>>(
        m: &Messages<G>,
        data: D,
    ) -> Result<Vec<String>, D::Error> {
        let line = |mv: Played<S>| {
            let (huffed, count) = (mv.huff.then_some(mv.from.square), mv.victims.len());
            draughts_core::messages::played(m, mv.player, mv.r#move, huffed, count, mv.crowns)
        };
        Ok(Vec::deserialize(data)?.into_iter().map(line).collect())
    }
}
