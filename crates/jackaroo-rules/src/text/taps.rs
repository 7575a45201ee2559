//! The words for a misused card and for a refused tap.

use core::fmt;

use game_support::padded;

use crate::moves::{Misuse, TapError};

impl fmt::Display for Misuse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match self {
            Self::CannotField(card) => write!(f, "the card {card} does not bring a marble out"),
            Self::CannotTravel(card) => write!(f, "the card {card} moves no marble by a count"),
            Self::CannotSplit(card) => write!(f, "the card {card} is not shared between marbles"),
            Self::CannotSwap(card) => write!(f, "the card {card} does not swap marbles"),
            Self::CannotBurn(card) => write!(f, "the card {card} does not force a burn"),
            Self::OnlyForward(card) => write!(f, "the card {card} goes forward, not backward"),
            Self::OnlyBackward(card) => write!(f, "the card {card} goes backward, not forward"),
            Self::WrongCount { card, steps } => write!(f, "the card {card} does not go {steps}"),
            Self::PartOfSeven { card, rest } => {
                write!(f, "the card {card} has {rest} left over, which another marble must take")
            }
            Self::NeedsRule { card, rule } => {
                write!(f, "the card {card} is played that way only under the house rule {rule}")
            }
            Self::RedJack(card) => {
                write!(f, "only a black Jack swaps at this table, and {card} is red")
            }
            Self::LowAce(card) => write!(f, "the card {card} has no 11 at this table"),
            Self::BlackQueen(card) => {
                write!(f, "only a red Queen forces a burn at this table, and {card} is black")
            }
        })
    }
}

impl fmt::Display for TapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match self {
            Self::OutOfTurn => f.write_str("it is another player's turn"),
            Self::Illegal(reason) => write!(f, "{reason}"),
            Self::NoPlay(card) => write!(f, "the card {card} has no play, and another has"),
            Self::CardDue => f.write_str("choose a card first"),
            Self::CardChosen(card) => {
                write!(f, "the card {card} is chosen: step back to choose another")
            }
            Self::MarbleDue => f.write_str("choose a marble that is out of home"),
            Self::DestinationDue => f.write_str("choose where the marble goes"),
            Self::MoveReady => f.write_str("the move is complete: play it, or step back"),
            Self::NoSuchPlace => f.write_str("there is no such place on this board"),
            Self::OthersPlace(owner) => {
                write!(f, "that place belongs to {owner}, whose marbles you do not move")
            }
            Self::OutOfReach => f.write_str("the card does not take the marble there"),
            Self::NothingToSwap(cell) => {
                write!(f, "there is no marble to swap with the one on {cell}")
            }
            Self::NoRest(steps) => write!(f, "no other marble could go the remaining {steps}"),
        })
    }
}
