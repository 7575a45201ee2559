//! The cards of one round.

use core::{fmt, str::FromStr};

use game_support::write_joined;

use crate::{Card, CardSet, ParseCardError};

/// What each player is dealt in one round. The text form is the hands, joined by `/`.
///
/// ```
/// use jackaroo_rules::{Deal, Position};
///
/// let deal: Deal = "AS2S3S4S5S/AH2H3H4H5H".parse()?;
/// let mut position = Position::new("2n".parse()?);
/// position.deal_hands(deal)?;
/// assert_eq!(position.legal_moves().to_string(), "AS out");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Deal {
    /// Seats that do not exist come last, and are the only empty ones.
    pub(crate) hands: [CardSet; 4],
}

impl Deal {
    /// The deal of these hands, to player 0, player 1 and so on.
    ///
    /// # Errors
    /// There are not two to four hands of one size, or they are empty, or two share a card.
    pub fn new(hands: &[CardSet]) -> Result<Self, DealError> {
        if !matches!(hands.len(), 2..=4)
            || hands.iter().any(|hand| hand.is_empty() || hand.len() != hands[0].len())
        {
            return Err(DealError::NotHands);
        }
        CardSet::distinct(hands.iter().copied().flatten()).map_err(DealError::CardTwice)?;
        Ok(Self {
            hands: core::array::from_fn(|seat| hands.get(seat).copied().unwrap_or_default()),
        })
    }

    /// The hands, from player 0's.
    pub fn hands(&self) -> &[CardSet] {
        &self.hands[..self.hands.iter().filter(|hand| !hand.is_empty()).count()]
    }

    #[inline]
    pub(crate) fn cards(&self) -> CardSet {
        self.hands.into_iter().fold(CardSet::EMPTY, |all, hand| all | hand)
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_joined(f, self.hands(), "/")
    }
}

impl fmt::Debug for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Deal({self})")
    }
}

impl FromStr for Deal {
    type Err = DealError;

    fn from_str(text: &str) -> Result<Self, DealError> {
        let mut hands = arrayvec::ArrayVec::<CardSet, 4>::new();
        for hand in text.split('/') {
            hands.try_push(hand.parse()?).map_err(|_| DealError::NotHands)?;
        }
        Self::new(&hands)
    }
}

/// Why a deal was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum DealError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// Cards are still held.
    #[error("no deal is due: cards are still held")]
    NotDue,
    /// A card's text cannot be read.
    #[error(transparent)]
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
