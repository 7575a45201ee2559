//! The values of the options `jack` and `deal`.

use super::error::RulesError;

/// Which two marbles a Jack may swap. They always differ in colour, and are unprotected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum JackSwaps {
    /// `own`: one of yours with anyone's.
    #[default]
    Own,
    /// `rivals`: one of yours with anyone's but the partner's.
    Rivals,
    /// `any`: any two.
    Any,
}

impl JackSwaps {
    pub(crate) const ALL: [Self; 3] = [Self::Own, Self::Rivals, Self::Any];
}

/// How many cards each player is dealt, round by round. The text form is the sizes joined by `-`,
/// or `standard`.
///
/// The sizes are dealt in turn and repeated, from the first in each deck. When the draw pile cannot
/// serve the next round, what is left goes unseen into the new deck.
///
/// ```
/// use jackaroo_rules::{HouseRule, RoundSizes};
///
/// assert_eq!(HouseRule::Deal(RoundSizes::new(&[5, 4])?).to_string(), "deal=5-4");
/// # Ok::<(), jackaroo_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct RoundSizes([u8; Self::MAX_SIZES]);

impl RoundSizes {
    /// The usual rounds for the number of players, which deal out the whole deck.
    pub const STANDARD: Self = Self([0; Self::MAX_SIZES]);

    /// What a settings screen offers.
    pub(super) const USUAL: [Self; 6] = [
        Self::STANDARD,
        Self([4, 0, 0]),
        Self([5, 0, 0]),
        Self([5, 4, 0]),
        Self([4, 4, 5]),
        Self([6, 0, 0]),
    ];

    pub(crate) const MAX_SIZES: usize = 3;
    const MIN_CARDS: u8 = 2;
    const MAX_CARDS: u8 = 6;

    /// Rounds of these sizes.
    ///
    /// # Errors
    /// There are not one to three sizes, each from 2 to 6.
    pub fn new(sizes: &[u8]) -> Result<Self, RulesError> {
        let in_range = |size| (Self::MIN_CARDS..=Self::MAX_CARDS).contains(size);
        if !(1..=Self::MAX_SIZES).contains(&sizes.len()) || !sizes.iter().all(in_range) {
            return Err(RulesError::Deal);
        }
        Ok(Self(core::array::from_fn(|round| sizes.get(round).copied().unwrap_or(0))))
    }

    /// The sizes that were chosen. Empty for [`STANDARD`](Self::STANDARD).
    pub fn sizes(&self) -> &[u8] {
        &self.0[..self.0.iter().take_while(|&&size| size != 0).count()]
    }
}
