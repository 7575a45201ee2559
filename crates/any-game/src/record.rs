//! A game as readable text, with its tags.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use game_trait::Outcome;
use serde::Serialize;

use crate::game::Game;
use crate::kind::Kind;
use crate::refusal::{BadInput, Refusal, data_of, variant_of};
use crate::values::{Move, Rules};

/// One game as PDN, or as Jackaroo's record. `Display` writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Record {
    /// In checkers.
    #[cfg(feature = "checkers")]
    Checkers(checkers_rules::pdn::Record),
    /// In draughts.
    #[cfg(feature = "draughts")]
    Draughts(draughts_rules::pdn::Record),
    /// In Jackaroo.
    #[cfg(feature = "jackaroo")]
    Jackaroo(jackaroo_rules::record::Record),
}

impl Record {
    /// Which game it is of.
    pub const fn kind(&self) -> Kind {
        kind_of!(Self: self)
    }

    /// The game, to look through or to go on playing.
    pub fn to_game(&self) -> Game {
        wrap!(Self => Game: self, record, any => any(record.to_game()))
    }

    /// Makes this the record of `game`. It keeps its tags, and the notes on the moves that stay.
    ///
    /// # Errors
    /// The game is of another kind.
    pub fn set_game(&mut self, game: &Game) -> Result<(), Refusal> {
        both!(Self: self, Game: game, (record, game) => {
            record.set_game(game);
            Ok(())
        })
    }

    /// The rules that the game is played under.
    pub fn rules(&self) -> Rules {
        wrap!(Self => Rules: self, record, any => any(record.rules()))
    }

    /// The text of the position after the last move.
    pub fn position(&self) -> String {
        each!(Self: self, record => record.position().to_string())
    }

    /// The moves of the main line, from the first.
    pub fn moves(&self) -> Vec<Move> {
        wrap!(Self => Move: self, record, any => record.moves().map(any).collect())
    }

    /// How the game came out. `None` if it is unfinished.
    pub fn outcome(&self) -> Option<Outcome> {
        each!(Self: self, record => record.outcome())
    }

    /// Each tag's name and value, in their order.
    pub fn tags(&self) -> Vec<(&str, &str)> {
        each!(Self: self, record => record.tags().collect())
    }

    /// The value of the tag called `name`, in either letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        each!(Self: self, record => record.tag(name))
    }

    /// Adds or replaces a tag.
    ///
    /// # Errors
    /// The name is malformed, a limit is passed, or the tag follows from the game.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
        let edited = each!(Self: self, record => record.set_tag(name, value));
        edited.map_err(|error| BadInput::InvalidTag.because(&error))
    }

    /// Removes a tag, if it is there.
    ///
    /// # Errors
    /// The name is one that [`set_tag`](Self::set_tag) refuses.
    pub fn remove_tag(&mut self, name: &str) -> Result<(), Refusal> {
        let edited = each!(Self: self, record => record.remove_tag(name));
        edited.map_err(|error| BadInput::InvalidTag.because(&error))
    }

    /// The WHATWG name of the encoding that it was read in, such as `UTF-8` or `windows-1251`.
    pub const fn encoding(&self) -> &'static str {
        each!(Self: self, record => record.encoding())
    }

    /// What the reader tidied, in the order of the text.
    pub fn warnings(&self) -> Vec<Warning> {
        each!(Self: self, record => record.warnings().iter().map(|warning| Warning {
            code: variant_of(&data_of(warning.kind())).0.into(),
            line: warning.line(),
            message: warning.to_string(),
        }).collect())
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        each!(Self: self, own => own.fmt(f))
    }
}

/// Something that the reader of a record tidied.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Warning {
    /// What kind of thing: the variant of its game's `WarningKind`, in snake case.
    pub code: String,
    /// The line of the file, from 1.
    pub line: u64,
    /// The warning in English, with its line.
    pub message: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.message)
    }
}
