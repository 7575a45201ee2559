//! Putting a refusal into words from its data alone, so that one from a server reads as a local one.

use alloc::string::{String, ToString};

use game_support::messages::{Messages as Own, Wording, Words};
use game_trait::{PlayAsError, StopError};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Messages;
use crate::refusal::{Refusal, innermost};

impl Messages {
    /// Why a move, a tap, a deal or an ending was refused, here or on a server.
    ///
    /// Bad input keeps its English sentence, and so does a reason that only a later release knows.
    pub fn refusal(&self, refusal: &Refusal) -> String {
        let words = refusal.bad_input().is_none().then(|| self.reason(&refusal.reason));
        words.flatten().unwrap_or_else(|| refusal.to_string())
    }

    /// The data does not tell which type it was, so each that a call can give is tried.
    fn reason(&self, reason: &Value) -> Option<String> {
        let inner = innermost(reason);
        let seat_or_stop = each!(Self: self, m => {
            said::<StopError, _>(m, reason).or_else(|| said::<PlayAsError<StopError>, _>(m, inner))
        });
        seat_or_stop.or_else(|| match self {
            #[cfg(feature = "checkers")]
            Self::Checkers(m) => {
                use checkers_rules::{IllegalMove, MoveTextError, ParseMoveError, TapError};
                said::<IllegalMove, _>(m, inner)
                    .or_else(|| said::<ParseMoveError, _>(m, inner))
                    .or_else(|| said::<MoveTextError, _>(m, inner))
                    .or_else(|| said::<TapError, _>(m, inner))
            }
            #[cfg(feature = "draughts")]
            Self::Draughts(m) => said::<draughts_rules::ParseMoveError, _>(m, inner)
                .or_else(|| said::<draughts_core::TapError<StopError>, _>(m, inner))
                .or_else(|| super::draughts::named_reason(m, inner)),
            #[cfg(feature = "jackaroo")]
            Self::Jackaroo(m) => {
                use jackaroo_rules::{DealError, IllegalMove, MoveTextError, TapError};
                said::<PlayAsError<MoveTextError>, _>(m, reason)
                    .or_else(|| said::<MoveTextError, _>(m, reason))
                    .or_else(|| said::<TapError, _>(m, reason))
                    .or_else(|| said::<IllegalMove, _>(m, reason))
                    .or_else(|| said::<DealError, _>(m, reason))
            }
        })
    }
}

fn said<E: DeserializeOwned + Words<G>, G: Wording>(m: &Own<G>, reason: &Value) -> Option<String> {
    E::deserialize(reason).ok().map(|reason| m.text(&reason))
}
