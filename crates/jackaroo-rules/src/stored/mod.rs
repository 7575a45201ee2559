//! The `serde` forms. Everything is stored as its text, and loaded through the same validation.

mod events;
mod game;
mod geometry;
mod view;
mod view_versions;

use alloc::{format, string::String, vec::Vec};

use serde::{Serialize, Serializer};

use crate::board::{Cell, Path};
use crate::cards::{Card, CardSet, Deal, ParseCardError};
use crate::moves::{Effects, Move};
use crate::position::Position;
use crate::rules::{HouseOption, HouseRule, OptionGroup, Rules};

pub use events::KnownEvents;

/// A `dyn Error` would bring the `Debug` code of each error into the size-bound npm package.
pub(crate) type Loaded<T> = Result<T, String>;

game_support::serde_as_text! {
    Rules => "a Jackaroo table, such as \"4n\"",
    HouseRule => "a house rule, such as \"track=72\"",
    Card => "a card, such as \"7S\"",
    Cell => "a cell, such as \"12\" or \"s1\"",
    Move => "a Jackaroo move, such as \"AS out\"",
    Deal => "a deal: the hands, joined by \"/\"",
    Position => "a Jackaroo position, such as \"4n -/-/-/- -/-/-/- * 3 -\"",
}

game_support::serde_through! {
    CardSet => Vec<Card>,
    Path => Vec<Cell>,
}

impl CardSet {
    fn store(&self) -> Vec<Card> {
        self.iter().collect()
    }

    fn load(cards: Vec<Card>) -> Result<Self, ParseCardError> {
        Self::distinct(cards).map_err(ParseCardError::Twice)
    }
}

impl Path {
    fn store(&self) -> Vec<Cell> {
        self.to_vec()
    }

    fn load(cells: Vec<Cell>) -> Loaded<Self> {
        if !(2..=Self::MAX_CELLS).contains(&cells.len()) {
            return Err(format!("a path has 2 to {} cells", Self::MAX_CELLS));
        }
        Ok(Self::new(cells.len() as u8 - 1, |step| cells[usize::from(step)]))
    }
}

impl serde::Serialize for Effects {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

/// All that a settings screen needs of the option.
impl Serialize for HouseOption {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(rename = "HouseOption")]
        struct Described {
            key: &'static str,
            group: OptionGroup,
            description: &'static str,
            values: Vec<HouseRule>,
            default: Option<HouseRule>,
        }
        let (key, group, description) = (self.key(), self.group(), self.description());
        let (values, default) = (self.values().collect(), self.default_value());
        Described { key, group, description, values, default }.serialize(serializer)
    }
}
