//! The cards of one round.

use super::error::DealError;
use super::set::CardSet;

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
