//! The exact reasons for which a card lacks a use.

use crate::cards::Card;
use crate::rules::HouseRule;

/// Why a card lacks the use that a move or a tap gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Misuse {
    /// This card does not bring a marble out of home.
    #[error("the card {0} does not bring a marble out")]
    CannotField(Card),
    /// This card moves no marble by a count.
    #[error("the card {0} moves no marble by a count")]
    CannotTravel(Card),
    /// This card does not share its count between two marbles.
    #[error("the card {0} is not shared between marbles")]
    CannotSplit(Card),
    /// This card does not swap marbles.
    #[error("the card {0} does not swap marbles")]
    CannotSwap(Card),
    /// This card does not force a burn.
    #[error("the card {0} does not force a burn")]
    CannotBurn(Card),
    /// This card goes forward, and not backward.
    #[error("the card {0} goes forward, not backward")]
    OnlyForward(Card),
    /// This card goes backward, and not forward.
    #[error("the card {0} goes backward, not forward")]
    OnlyBackward(Card),
    /// The card goes that way, but not that far.
    #[error("the card {card} does not go {steps}")]
    WrongCount {
        /// The card.
        card: Card,
        /// The count that was tried.
        steps: u8,
    },
    /// One marble takes a part of a 7, and no other takes the rest.
    #[error("the card {card} has {rest} left over, which another marble must take")]
    PartOfSeven {
        /// The card.
        card: Card,
        /// The steps that are left over.
        rest: u8,
    },
    /// The card has that use only under a house rule which this table lacks.
    #[error("the card {card} is played that way only under the house rule {rule}")]
    NeedsRule {
        /// The card.
        card: Card,
        /// The rule.
        rule: HouseRule,
    },
    /// Under `red-jack`, this Jack is red, and does not swap.
    #[error("only a black Jack swaps at this table, and {0} is red")]
    RedJack(Card),
    /// Under `low-ace`, this Ace cannot go 11.
    #[error("the card {0} has no 11 at this table")]
    LowAce(Card),
    /// Under `red-queen-burns`, this Queen is black, and cannot force a burn.
    #[error("only a red Queen forces a burn at this table, and {0} is black")]
    BlackQueen(Card),
}
