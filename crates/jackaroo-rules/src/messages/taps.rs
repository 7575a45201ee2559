//! What a selection asks for, why a tap is refused, and why a card lacks a use.

use alloc::string::String;

use game_support::say;

use super::{Position, Voice, Words, cards::distance};
use crate::moves::{Misuse, Stage, TapError};

/// A prompt.
impl Words<Position> for Stage {
    fn localize(&self, m: &Voice) -> String {
        match *self {
            Self::Waiting => say!(m, "stage-waiting"),
            Self::Card => say!(m, "stage-card"),
            Self::Use => say!(m, "stage-use"),
            Self::Destination => say!(m, "tap-destination-due"),
            Self::OtherMarble => say!(m, "stage-other-marble"),
            Self::RestOfSeven(steps) => say!(m, "stage-rest", distance = distance(m, steps)),
            Self::Ready(_) => say!(m, "tap-move-ready"),
        }
    }
}

impl Words<Position> for TapError {
    fn localize(&self, m: &Voice) -> String {
        match self {
            Self::OutOfTurn => say!(m, "tap-out-of-turn"),
            Self::Illegal(reason) => m.text(reason),
            Self::NoPlay(card) => say!(m, "tap-no-play", card = m.text(card)),
            Self::CardDue => say!(m, "tap-card-due"),
            Self::CardChosen(card) => say!(m, "tap-card-chosen", card = m.text(card)),
            Self::MarbleDue => say!(m, "tap-marble-due"),
            Self::DestinationDue => say!(m, "tap-destination-due"),
            Self::MoveReady => say!(m, "tap-move-ready"),
            Self::NoSuchPlace => say!(m, "tap-no-such-place"),
            Self::OthersPlace(owner) => say!(m, "tap-others-place", player = m.text(owner)),
            Self::OutOfReach => say!(m, "tap-out-of-reach"),
            Self::NothingToSwap(cell) => say!(m, "tap-nothing-to-swap", cell),
            Self::NoRest(steps) => say!(m, "tap-no-rest", steps, distance = distance(m, *steps)),
        }
    }
}

impl Words<Position> for Misuse {
    fn localize(&self, m: &Voice) -> String {
        match self {
            Self::CannotField(card) => say!(m, "cannot-field", card = m.text(card)),
            Self::CannotTravel(card) => say!(m, "cannot-travel", card = m.text(card)),
            Self::CannotSplit(card) => say!(m, "cannot-split", card = m.text(card)),
            Self::CannotSwap(card) => say!(m, "cannot-swap", card = m.text(card)),
            Self::CannotBurn(card) => say!(m, "cannot-burn", card = m.text(card)),
            Self::OnlyForward(card) => say!(m, "only-forward", card = m.text(card)),
            Self::OnlyBackward(card) => say!(m, "only-backward", card = m.text(card)),
            Self::WrongCount { card, steps } => {
                say!(m, "wrong-count", card = m.text(card), steps, distance = distance(m, *steps))
            }
            Self::PartOfSeven { card, rest } => {
                say!(m, "part-of-seven", card = m.text(card), rest, distance = distance(m, *rest))
            }
            Self::NeedsRule { card, rule } => {
                say!(m, "needs-rule", card = m.text(card), key = rule, name = m.text(rule))
            }
            Self::RedJack(card) => say!(m, "red-jack", card = m.text(card)),
            Self::LowAce(card) => say!(m, "low-ace", card = m.text(card)),
            Self::BlackQueen(card) => say!(m, "black-queen", card = m.text(card)),
        }
    }
}
