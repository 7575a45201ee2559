//! Events and endings as lines of commentary.

use alloc::string::String;

use game_support::say;

use super::{Position, Voice, Words};
use crate::board::Marble;
use crate::moves::{Effects, Ending, Event};

impl Words<Position> for Event {
    fn localize(&self, m: &Voice) -> String {
        match *self {
            Self::Dealt { dealer, cards_each, hand, spare } => {
                let dealt = say!(m, "dealt", player = m.text(&dealer), count = cards_each);
                let hand = hand.map(|hand| say!(m, "dealt-hand", cards = m.text(&hand)));
                let spare = spare.map(|card| say!(m, "dealt-spare", card = m.text(&card)));
                clauses(m, [Some(dealt), hand, spare].into_iter().flatten())
            }
            Self::Played { player, mv } => {
                say!(m, "played", player = m.text(&player), notation = mv, words = m.text(&mv))
            }
            Self::Fielded(Marble { owner, cell }) => {
                say!(m, "fielded", player = m.text(&owner), cell)
            }
            Self::Moved { owner, path } => {
                say!(m, "moved", player = m.text(&owner), from = path.from(), to = path.to())
            }
            Self::Swapped(first, second) => {
                say!(m, "swapped", first = first.cell, second = second.cell)
            }
            Self::Killed(Marble { owner, cell }) => {
                say!(m, "killed", player = m.text(&owner), cell)
            }
            Self::BurnDue { player } => say!(m, "must-burn", player = m.text(&player)),
            Self::Burned { player, card } => {
                say!(m, "burned", player = m.text(&player), card = m.text(&card))
            }
            Self::Folded { player, cards } => {
                say!(m, "folded", player = m.text(&player), cards = m.text(&cards))
            }
            Self::Ended { ending, outcome } => {
                say!(m, "ended", outcome = m.text(&outcome), ending = m.text(&ending))
            }
            Self::Reshuffled { dealer } => say!(m, "reshuffled", player = m.text(&dealer)),
        }
    }
}

/// The events on one line.
impl Words<Position> for [Event] {
    fn localize(&self, m: &Voice) -> String {
        clauses(m, self.iter().map(|event| m.text(event)))
    }
}

/// The events on one line.
impl Words<Position> for Effects {
    fn localize(&self, m: &Voice) -> String {
        m.text(&self[..])
    }
}

impl Words<Position> for Ending {
    fn localize(&self, m: &Voice) -> String {
        match self {
            Self::AllSafe(team) => say!(m, "all-safe", team = m.text(team)),
            Self::Resignation(player) => say!(m, "resigned", player = m.text(player)),
            Self::Timeout(player) => say!(m, "timed-out", player = m.text(player)),
            Self::Abandonment => say!(m, "abandoned"),
        }
    }
}

fn clauses(m: &Voice, clauses: impl Iterator<Item = String>) -> String {
    m.catalogue.join(clauses, &say!(m, "separator-clauses"))
}
