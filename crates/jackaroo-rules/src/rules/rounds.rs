//! The rounds in which a deck is dealt.

use super::house_rule::HouseRule;
use super::table::Rules;
use super::values::RoundSizes;
use crate::cards::CardSet;

/// One round of a deck, with the size of the draw pile before and after its deal.
#[derive(Clone, Copy)]
pub(crate) struct Round {
    pub(crate) cards_each: u8,
    pub(crate) pile_before: usize,
    pub(crate) pile_after: usize,
}

impl Rules {
    /// The rounds of one deck: as many as the draw pile can serve.
    #[inline]
    pub(crate) fn rounds(&self) -> impl Iterator<Item = Round> {
        let sizes: &[u8] = match self.player_count() {
            _ if !self.deals_whole_deck() => self.round_sizes.sizes(),
            2 => &[5, 5, 5, 5, 6],
            3 => &[4, 4, 4, 5],
            _ => &[4, 4, 5],
        };
        sizes.iter().cycle().scan(CardSet::ALL.len(), |pile, &cards_each| {
            let pile_before = *pile;
            *pile = pile.checked_sub(usize::from(cards_each) * self.player_count())?;
            let pile_after = if *pile == 1 && self.deals_whole_deck() { 0 } else { *pile };
            Some(Round { cards_each, pile_before, pile_after })
        })
    }

    /// Whether the rounds use up the deck. A single card that they leave goes face up on the fire pile.
    #[inline]
    pub(crate) fn deals_whole_deck(self) -> bool {
        !self.departs(HouseRule::Deal(RoundSizes::STANDARD))
    }

    /// Whether a player with no play throws the whole hand, so that hands run out unevenly.
    #[inline]
    pub(crate) fn folds(self) -> bool {
        self.has(HouseRule::Fold)
    }
}
