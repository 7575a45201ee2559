//! Which game is meant.

use core::{fmt, str::FromStr};

use game_trait::Excerpt;
use serde::{Deserialize, Serialize};

use crate::refusal::{BadInput, Refusal};

/// One of the rules crates. Its text is `checkers`, `draughts` or `jackaroo`.
// Stored data holds a variant's position in this list: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// English draughts.
    Checkers,
    /// International draughts, and the other games of `draughts-rules`.
    Draughts,
    /// Jackaroo.
    Jackaroo,
}

impl Kind {
    /// Every kind, whether or not its feature is on.
    pub const ALL: [Self; 3] = [Self::Checkers, Self::Draughts, Self::Jackaroo];

    /// Its text, which is also the name of its feature.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Checkers => "checkers",
            Self::Draughts => "draughts",
            Self::Jackaroo => "jackaroo",
        }
    }

    /// `what` names the type that was to be loaded.
    pub(crate) fn loaded<T>(
        self,
        what: &str,
        result: Result<T, impl fmt::Display>,
    ) -> Result<T, Refusal> {
        result.map_err(|error| {
            BadInput::InvalidData.saying(format_args!("that is not a {self} {what}: {error}"))
        })
    }

    pub(crate) fn not_built_in(self) -> Refusal {
        BadInput::InvalidArgument.saying(format_args!("this program was built without {self}"))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kind {
    type Err = Refusal;

    fn from_str(name: &str) -> Result<Self, Refusal> {
        Self::ALL.into_iter().find(|kind| kind.name() == name).ok_or_else(|| {
            BadInput::InvalidArgument.saying(format_args!(
                "there is no game {}: the games are checkers, draughts and jackaroo",
                Excerpt::new(name)
            ))
        })
    }
}
