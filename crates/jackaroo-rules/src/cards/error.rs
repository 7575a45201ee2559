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
    Unreadable(Excerpt),
    /// This card is listed twice.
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
    GameOver,
    /// Cards are still held.
    NotDue,
    /// A card's text cannot be read.
    Card(#[from] ParseCardError),
    /// These are not the hands of any table.
    NotHands,
    /// There is not one hand for each player.
    HandCount {
        /// How many players there are.
        expected: usize,
        /// How many hands the deal has.
        found: usize,
    },
    /// The hands have the wrong size for this round.
    HandSize {
        /// The round's size.
        expected: usize,
        /// The size of the deal's hands.
        found: usize,
    },
    /// This card comes twice.
    CardTwice(Card),
    /// This card has already been dealt from this deck.
    NotInDrawPile(Card),
    /// The deck order runs out.
    DeckTooShort {
        /// How many cards the round needs.
        expected: usize,
        /// How many cards of the draw pile the deck has.
        found: usize,
    },
}
