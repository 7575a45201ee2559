//! Why cards or a deal were refused.

use game_trait::Excerpt;

use super::card::Card;

/// Why a text is not a card, or not a set of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ParseCardError {
    /// This is not a rank and a suit.
    #[error("{0} is not a card: write a rank of A23456789TJQK, then a suit of SHDC")]
    Unreadable(Excerpt),
    /// This card is listed twice.
    #[error("the card {0} is listed twice")]
    Twice(Card),
}

/// Why a deal was refused.
///
/// It can tell that a card has left the draw pile, and so may be in a hand. Show it to no player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum DealError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// Cards are still held.
    #[error("no deal is due: cards are still held")]
    NotDue,
    /// A card's text cannot be read.
    #[error("{0}")]
    Card(#[from] ParseCardError),
    /// These are not the hands of any table.
    #[error("a deal is 2 to 4 hands of one size, and not empty")]
    NotHands,
    /// There is not one hand for each player.
    #[error("the deal has {found} hands for {expected} players")]
    HandCount {
        /// How many players there are.
        expected: usize,
        /// How many hands the deal has.
        found: usize,
    },
    /// The hands have the wrong size for this round.
    #[error("this round deals {expected} cards each, not {found}")]
    HandSize {
        /// The round's size.
        expected: usize,
        /// The size of the deal's hands.
        found: usize,
    },
    /// This card comes twice.
    #[error("the card {0} comes twice")]
    CardTwice(Card),
    /// This card has already been dealt from this deck.
    #[error("the card {0} is not in the draw pile")]
    NotInDrawPile(Card),
    /// The deck order runs out.
    #[error("the deck has {found} cards of the draw pile, and this round needs {expected}")]
    DeckTooShort {
        /// How many cards the round needs.
        expected: usize,
        /// How many cards of the draw pile the deck has.
        found: usize,
    },
}
