//! The plain values of any game. Each displays and serialises as the value inside it does.

use alloc::string::String;
use core::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize};

use crate::kind::Kind;
use crate::refusal::{BadInput, Refusal, data_of, variant_of};

/// What is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Rules {
    /// In checkers.
    #[cfg(feature = "checkers")]
    Checkers(checkers_rules::Rules),
    /// In draughts.
    #[cfg(feature = "draughts")]
    Draughts(draughts_rules::Rules),
    /// In Jackaroo.
    #[cfg(feature = "jackaroo")]
    Jackaroo(jackaroo_rules::Rules),
}

impl Rules {
    /// The rules of `kind` that `text` names, or with no text the usual ones.
    ///
    /// # Errors
    /// It names none.
    pub fn new(kind: Kind, text: Option<&str>) -> Result<Self, Refusal> {
        Ok(make!(Self: kind => {
            let rules = text.map(str::parse).transpose();
            rules.map_err(|error| BadInput::InvalidRules.because(&error))?.unwrap_or_default()
        }))
    }

    /// Which game they are for.
    pub const fn kind(self) -> Kind {
        kind_of!(Self: self)
    }

    /// How many players there are.
    pub fn player_count(self) -> usize {
        match self {
            #[cfg(feature = "jackaroo")]
            Self::Jackaroo(rules) => rules.player_count(),
            #[allow(unreachable_patterns, reason = "Jackaroo may be built in alone")]
            _ => 2,
        }
    }
}

impl FromStr for Rules {
    type Err = Refusal;

    /// The rules of whichever game has this name for them, such as `casual`, `russian` or `4n`.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        Kind::ALL.into_iter().find_map(|kind| Self::new(kind, Some(text)).ok()).ok_or_else(|| {
            let text = game_trait::Excerpt::new(text);
            BadInput::InvalidRules.saying(format_args!("no game has the rules {text}"))
        })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        each!(Self: self, own => own.fmt(f))
    }
}

/// A player's choice. [`Game::parse_move`](crate::Game::parse_move) reads its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Move {
    /// In checkers.
    #[cfg(feature = "checkers")]
    Checkers(checkers_rules::Move),
    /// In draughts.
    #[cfg(feature = "draughts")]
    Draughts(draughts_rules::Move),
    /// In Jackaroo.
    #[cfg(feature = "jackaroo")]
    Jackaroo(jackaroo_rules::Move),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        each!(Self: self, own => own.fmt(f))
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Ending {
    /// In checkers.
    #[cfg(feature = "checkers")]
    Checkers(checkers_rules::Ending),
    /// In draughts.
    #[cfg(feature = "draughts")]
    Draughts(draughts_rules::Ending),
    /// In Jackaroo.
    #[cfg(feature = "jackaroo")]
    Jackaroo(jackaroo_rules::Ending),
}

impl Ending {
    /// Loads an ending of `kind` from any format of `serde`.
    ///
    /// # Errors
    /// The data is no such ending.
    pub fn load<'de>(kind: Kind, data: impl Deserializer<'de>) -> Result<Self, Refusal> {
        Ok(make!(Self: kind => kind.loaded("ending", Deserialize::deserialize(data))?))
    }

    /// One word to match on, such as `resignation`.
    pub fn code(self) -> String {
        variant_of(&data_of(&self)).0.into()
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        each!(Self: self, own => own.fmt(f))
    }
}

/// A move with its player, and all that a screen needs to animate it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum MoveEffects {
    /// In checkers.
    #[cfg(feature = "checkers")]
    Checkers(checkers_rules::MoveEffects),
    /// In draughts.
    #[cfg(feature = "draughts")]
    Draughts(draughts_rules::MoveEffects),
    /// In Jackaroo.
    #[cfg(feature = "jackaroo")]
    Jackaroo(jackaroo_rules::MoveEffects),
}

/// All that one viewer's screen draws.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Snapshot {
    /// In checkers.
    #[cfg(feature = "checkers")]
    Checkers(checkers_rules::Snapshot),
    /// In draughts.
    #[cfg(feature = "draughts")]
    Draughts(draughts_rules::Snapshot),
    /// In Jackaroo.
    #[cfg(feature = "jackaroo")]
    Jackaroo(jackaroo_rules::Snapshot),
}
