//! Drawing cards at random.

use game_support::table;
use game_trait::Random;

use super::card::Card;
use super::set::CardSet;

/// A pile from which cards are drawn, each equally likely.
///
/// What a seed deals is promised for ever, so the method must never change. The cards start in
/// ascending order. `Random::below` picks one, and the last card takes its place.
pub(crate) struct Pile {
    /// The cards' numbers. There is room to spare, so that eight can be written at once.
    cards: [u8; 72],
    left: usize,
}

impl Pile {
    #[inline]
    pub(crate) fn new(set: CardSet) -> Self {
        /// For each byte, the places of its set bits, and how many there are.
        static SET_BITS: [([u8; 8], u8); 256] = table!(([0; 8], 0), |byte| {
            let mut rest = byte as u8;
            let places: [u8; 8] = table!(0, |_nth| {
                let place = rest.trailing_zeros() as u8;
                rest &= rest.wrapping_sub(1);
                place
            });
            (places, byte.count_ones() as u8)
        });
        const IN_EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);
        let mut pile = Self { cards: [0; 72], left: 0 };
        for (first_card, byte) in (0..CardSet::ALL.len() as u64).step_by(8).zip(set.0.to_le_bytes())
        {
            let (places, count) = SET_BITS[usize::from(byte)];
            let cards = u64::from_le_bytes(places) + first_card * IN_EACH_BYTE;
            pile.cards[pile.left % 64..][..8].copy_from_slice(&cards.to_le_bytes());
            pile.left += usize::from(count);
        }
        pile
    }

    /// Draws `count` cards, or as many as are left.
    #[inline]
    pub(crate) fn draw(&mut self, count: usize, random: &mut (impl Random + ?Sized)) -> CardSet {
        let mut hand = CardSet::EMPTY;
        let (mut left, end) = (self.left % 64, (self.left % 64).saturating_sub(count));
        while left > end {
            let (picked, filler) = (random.below(left), self.cards[left - 1]);
            hand.insert(Card(core::mem::replace(&mut self.cards[picked % 64], filler)));
            left -= 1;
        }
        self.left = end;
        hand
    }
}
