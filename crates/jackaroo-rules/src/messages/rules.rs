//! The names of the modes, the house rules and their values.

use alloc::string::String;

use game_support::say;

use super::{Localize, Messages, OptionText};
use crate::board::Blockade;
use crate::rules::{HouseOption, HouseRule, JackSwaps, Mode, OptionGroup, RoundSizes};

impl Messages {
    /// The name and the description of one of the [`options`](Self::options).
    pub fn option(&self, option: HouseOption) -> OptionText {
        let [name, description] = self.catalogue.option(option.key());
        OptionText { key: option.key(), name, description }
    }
}

/// Its name.
impl Localize for HouseOption {
    fn localize(&self, m: &Messages) -> String {
        m.option(*self).name
    }
}

/// Its name, and its value if it has one.
impl Localize for HouseRule {
    fn localize(&self, m: &Messages) -> String {
        let name = m.text(&self.option());
        let value = match self {
            Self::Track(count) | Self::Branch(count) => say!(m, "cells", count),
            Self::Blockade(blockade) => m.text(blockade),
            Self::Deal(sizes) => m.text(sizes),
            Self::Jack(swaps) => m.text(swaps),
            _ => return name,
        };
        say!(m, "rule-with-value", name, value)
    }
}

impl Localize for Blockade {
    fn localize(&self, m: &Messages) -> String {
        match self {
            Self::SameColor => say!(m, "blockade-same"),
            Self::AnyColor => say!(m, "blockade-any"),
            Self::Off => say!(m, "blockade-off"),
        }
    }
}

impl Localize for JackSwaps {
    fn localize(&self, m: &Messages) -> String {
        match self {
            Self::Own => say!(m, "jack-own"),
            Self::Rivals => say!(m, "jack-rivals"),
            Self::Any => say!(m, "jack-any"),
        }
    }
}

impl Localize for RoundSizes {
    fn localize(&self, m: &Messages) -> String {
        match self.sizes() {
            [] => say!(m, "rounds-standard"),
            sizes => m.catalogue.join(sizes, &say!(m, "separator-rounds")),
        }
    }
}

impl Localize for Mode {
    fn localize(&self, m: &Messages) -> String {
        match self {
            Self::Normal => say!(m, "mode-normal"),
            Self::Complex => say!(m, "mode-complex"),
        }
    }
}

impl Localize for OptionGroup {
    fn localize(&self, m: &Messages) -> String {
        match self {
            Self::Cards => say!(m, "group-cards"),
            Self::Movement => say!(m, "group-movement"),
            Self::Seats => say!(m, "group-seats"),
            Self::Dealing => say!(m, "group-dealing"),
        }
    }
}
