//! The names of the modes, the house rules and their values.

use alloc::string::String;

use game_support::say;

use super::{Messages, OptionText, Position, Voice, Words};
use crate::board::Blockade;
use crate::rules::{HouseOption, HouseRule, JackSwaps, Mode, OptionGroup, RoundSizes};

impl Messages {
    /// The name and the description of one of the `options`.
    pub fn option(&self, option: HouseOption) -> OptionText {
        self.catalogue.option(option.key())
    }
}

/// Its name.
impl Words<Position> for HouseOption {
    fn localize(&self, m: &Voice) -> String {
        m.catalogue.option(self.key()).name
    }
}

/// Its name, and its value if it has one.
impl Words<Position> for HouseRule {
    fn localize(&self, m: &Voice) -> String {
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

impl Words<Position> for Blockade {
    fn localize(&self, m: &Voice) -> String {
        match self {
            Self::SameColor => say!(m, "blockade-same"),
            Self::AnyColor => say!(m, "blockade-any"),
            Self::Off => say!(m, "blockade-off"),
        }
    }
}

impl Words<Position> for JackSwaps {
    fn localize(&self, m: &Voice) -> String {
        match self {
            Self::Own => say!(m, "jack-own"),
            Self::Rivals => say!(m, "jack-rivals"),
            Self::Any => say!(m, "jack-any"),
        }
    }
}

impl Words<Position> for RoundSizes {
    fn localize(&self, m: &Voice) -> String {
        match self.sizes() {
            [] => say!(m, "rounds-standard"),
            sizes => m.catalogue.join(sizes, &say!(m, "separator-rounds")),
        }
    }
}

impl Words<Position> for Mode {
    fn localize(&self, m: &Voice) -> String {
        match self {
            Self::Normal => say!(m, "mode-normal"),
            Self::Complex => say!(m, "mode-complex"),
        }
    }
}

impl Words<Position> for OptionGroup {
    fn localize(&self, m: &Voice) -> String {
        match self {
            Self::Cards => say!(m, "group-cards"),
            Self::Movement => say!(m, "group-movement"),
            Self::Seats => say!(m, "group-seats"),
            Self::Dealing => say!(m, "group-dealing"),
        }
    }
}
