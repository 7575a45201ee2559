//! Hands and piles.

use super::card::{Card, Rank, Suit};

/// A set of cards: a hand or a pile. It has no order, and iterates by rank and then by suit.
///
/// The text form is the cards run together, `-` for none or `*` for all 52. `{:#}` always lists the
/// cards, with spaces between them.
///
/// ```
/// use jackaroo_rules::CardSet;
///
/// let hand: CardSet = "KH 7S".parse()?;
/// assert_eq!(format!("{hand} or {hand:#}"), "7SKH or 7S KH");
/// # Ok::<(), jackaroo_rules::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(pub(crate) u64);

impl CardSet {
    /// No card.
    pub const EMPTY: Self = Self(0);
    /// The whole deck.
    pub const ALL: Self = Self((1 << 52) - 1);

    const SPADES: u64 = Self::ALL.0 / 0b1111;
    pub(crate) const RED: Self =
        Self(Self::SPADES << Suit::Hearts as u8 | Self::SPADES << Suit::Diamonds as u8);

    /// Whether `card` is in the set.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.0 & 1 != 0
    }

    /// Adds `card`.
    #[inline]
    pub const fn insert(&mut self, card: Card) {
        self.0 |= 1 << card.0;
    }

    /// Takes `card` out.
    #[inline]
    pub const fn remove(&mut self, card: Card) {
        self.0 &= !(1 << card.0);
    }

    /// The cards, by rank and then by suit.
    #[inline]
    pub const fn iter(self) -> CardSetIter {
        CardSetIter(self)
    }

    #[inline]
    pub(crate) const fn first(self) -> Option<Card> {
        if self.0 == 0 { None } else { Some(Card(self.0.trailing_zeros() as u8)) }
    }

    /// The four cards of `rank`.
    #[inline]
    pub const fn of_rank(rank: Rank) -> Self {
        Self(0b1111 << Card::new(rank, Suit::Spades).0)
    }

    /// The first card of each rank.
    #[inline]
    pub(crate) const fn first_suits(self) -> Self {
        // `x & !(x - 1)` is the lowest bit of `x`. This does it to all thirteen groups of four bits at
        // once. Each group's top bit is set first, so that an empty one does not borrow from the next.
        let clubs = Self::SPADES << Suit::Clubs as u8;
        Self(self.0 & !((self.0 | clubs) - Self::SPADES))
    }

    /// The set of `cards`, or else the first that comes twice.
    pub(crate) fn distinct(cards: impl IntoIterator<Item = Card>) -> Result<Self, Card> {
        let add = |set: Self, card| {
            if set.contains(card) { Err(card) } else { Ok(set | Self::from(card)) }
        };
        cards.into_iter().try_fold(Self::EMPTY, add)
    }
}

game_support::set_operators!(CardSet(u64), Card, CardSetIter);

/// The cards of a [`CardSet`], by rank and then by suit.
#[derive(Clone, Debug)]
pub struct CardSetIter(CardSet);

impl Iterator for CardSetIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        self.0.first().inspect(|_| self.0.0 &= self.0.0 - 1)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for CardSetIter {
    #[inline]
    fn next_back(&mut self) -> Option<Card> {
        let last = Card(self.0.0.checked_ilog2()? as u8);
        self.0.remove(last);
        Some(last)
    }
}
