//! The rounds in which a deck is dealt.

use super::table::Rules;
use crate::cards::CardSet;

/// One round of a deck.
#[derive(Clone, Copy)]
pub(crate) struct Round {
    pub(crate) cards_each: u8,
    pub(crate) pile_before: usize,
    pub(crate) pile_after: usize,
}

impl Rules {
    /// The rounds of one deck. The last takes the whole pile: a card left over is burned.
    pub(crate) fn rounds(self) -> impl Iterator<Item = Round> {
        let sizes: &[u8] = match self.player_count() {
            2 => &[5, 5, 5, 5, 6],
            3 => &[4, 4, 4, 5],
            _ => &[4, 4, 5],
        };
        sizes.iter().scan(CardSet::ALL.len(), move |pile, &cards_each| {
            let pile_before = *pile;
            *pile -= usize::from(cards_each) * self.player_count();
            Some(Round { cards_each, pile_before, pile_after: if *pile == 1 { 0 } else { *pile } })
        })
    }
}
