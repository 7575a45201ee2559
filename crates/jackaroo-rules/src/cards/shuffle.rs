//! Drawing cards at random.

use game_trait::Random;

use super::card::Card;
use super::set::CardSet;

/// A pile from which cards are drawn, each equally likely.
///
/// What a seed deals is promised for ever, so the method must never change. The cards start in
/// ascending order. `Random::below` picks one, and the last card takes its place.
pub(crate) struct Pile {
    cards: [Card; 64],
    left: usize,
}

impl Pile {
    #[inline(always)]
    pub(crate) fn new(set: CardSet) -> Self {
        let mut pile = Self { cards: [Card(0); 64], left: 0 };
        for card in set {
            pile.cards[pile.left % 64] = card;
            pile.left += 1;
        }
        pile
    }

    /// Draws `count` cards, or as many as are left.
    #[inline(always)]
    pub(crate) fn draw(&mut self, count: usize, random: &mut (impl Random + ?Sized)) -> CardSet {
        let mut hand = CardSet::EMPTY;
        for last in (self.left.saturating_sub(count)..self.left).rev() {
            let (picked, filler) = (random.below(last + 1), self.cards[last % 64]);
            hand.insert(core::mem::replace(&mut self.cards[picked % 64], filler));
        }
        self.left = self.left.saturating_sub(count);
        hand
    }
}
