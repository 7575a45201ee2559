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
    CannotField(Card),
    /// This card moves no marble by a count.
    CannotTravel(Card),
    /// This card does not share its count between two marbles.
    CannotSplit(Card),
    /// This card does not swap marbles.
    CannotSwap(Card),
    /// This card does not force a burn.
    CannotBurn(Card),
    /// This card goes forward, and not backward.
    OnlyForward(Card),
    /// This card goes backward, and not forward.
    OnlyBackward(Card),
    /// The card goes that way, but not that far.
    WrongCount {
        /// The card.
        card: Card,
        /// The count that was tried.
        steps: u8,
    },
    /// One marble takes a part of a 7, and no other takes the rest.
    PartOfSeven {
        /// The card.
        card: Card,
        /// The steps that are left over.
        rest: u8,
    },
    /// The card has that use only under a house rule which this table lacks.
    NeedsRule {
        /// The card.
        card: Card,
        /// The rule.
        rule: HouseRule,
    },
    /// Under `red-jack`, this Jack is red, and does not swap.
    RedJack(Card),
    /// Under `low-ace`, this Ace cannot go 11.
    LowAce(Card),
    /// Under `red-queen-burns`, this Queen is black, and cannot force a burn.
    BlackQueen(Card),
}
