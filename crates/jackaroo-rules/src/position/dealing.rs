//! The dealing cycle.

use game_trait::Random;

use super::state::{Phase, Position};
use crate::cards::{Card, CardSet, Deal, DealError, Pile};
use crate::rules::Round;

impl Position {
    /// Deals the next round at random, and returns the deal.
    ///
    /// The same random bits give the same deal on every platform and in every release.
    ///
    /// # Errors
    /// No deal is due.
    pub fn deal(&mut self, random: &mut (impl Random + ?Sized)) -> Result<Deal, DealError> {
        let deal = self.draw_deal(random)?;
        self.hand_out(deal);
        Ok(deal)
    }

    /// Deals the next round from the top of `deck`, one card at a time in the order of play.
    ///
    /// Cards that have left the draw pile are skipped, so one order serves every round of a deck.
    ///
    /// # Errors
    /// No deal is due, or `deck` has a card twice or too few cards.
    pub fn deal_from_deck(&mut self, deck: &[Card]) -> Result<Deal, DealError> {
        let deal = self.top_of_deck(deck)?;
        self.hand_out(deal);
        Ok(deal)
    }

    /// Deals the next round exactly as given, as for a real table or a replay.
    ///
    /// # Errors
    /// No deal is due, or this is not the round's size, or a card is not in the draw pile.
    pub fn deal_hands(&mut self, deal: Deal) -> Result<(), DealError> {
        self.check_deal(deal, self.round_due()?)?;
        self.hand_out(deal);
        Ok(())
    }

    pub(crate) fn draw_deal(&self, random: &mut (impl Random + ?Sized)) -> Result<Deal, DealError> {
        let cards_each = self.round_due()?.cards_each.into();
        let (mut hands, mut pile) = ([CardSet::EMPTY; 4], Pile::new(self.draw_pile));
        for hand in hands.iter_mut().take(self.rules.player_count()) {
            *hand = pile.draw(cards_each, random);
        }
        Ok(Deal { hands })
    }

    fn top_of_deck(&self, deck: &[Card]) -> Result<Deal, DealError> {
        let expected = usize::from(self.round_due()?.cards_each) * self.rules.player_count();
        let cards = CardSet::distinct(deck.iter().copied()).map_err(DealError::CardTwice)?;
        let found = (cards & self.draw_pile).len();
        if found < expected {
            return Err(DealError::DeckTooShort { expected, found });
        }
        let mut hands = [CardSet::EMPTY; 4];
        let top = deck.iter().filter(|&&card| self.draw_pile.contains(card)).take(expected);
        for (&card, player) in top.zip(self.rules.round_after(self.dealer).cycle()) {
            hands[player.index()].insert(card);
        }
        Ok(Deal { hands })
    }

    #[inline]
    fn round_due(&self) -> Result<Round, DealError> {
        if self.board.is_won(self.rules) {
            return Err(DealError::GameOver);
        }
        self.next_round().filter(|_| self.phase == Phase::Deal).ok_or(DealError::NotDue)
    }

    /// The round that the draw pile is ready for.
    #[inline]
    pub(crate) fn next_round(&self) -> Option<Round> {
        let pile = self.draw_pile.len();
        self.rules.rounds().find(|round| round.pile_before == pile)
    }

    pub(crate) fn check_deal(&self, deal: Deal, round: Round) -> Result<(), DealError> {
        let (expected, found) = (self.rules.player_count(), deal.hands().len());
        if expected != found {
            return Err(DealError::HandCount { expected, found });
        }
        let expected = usize::from(round.cards_each);
        let found = deal.hands[0].len();
        if expected != found {
            return Err(DealError::HandSize { expected, found });
        }
        (deal.cards() - self.draw_pile)
            .first()
            .map_or(Ok(()), |card| Err(DealError::NotInDrawPile(card)))
    }

    /// Applies a deal that is known to fit, and returns the card that it burns, if there is one.
    pub(crate) fn hand_out(&mut self, deal: Deal) -> Option<Card> {
        self.hands = deal.hands;
        self.phase = Phase::Play(self.rules.next_after(self.dealer));
        self.draw_pile -= deal.cards();
        let spare = self.draw_pile.first().filter(|&card| self.draw_pile == card.into());
        let spare = spare.filter(|_| self.rules.deals_whole_deck());
        spare.inspect(|_| self.draw_pile = CardSet::EMPTY)
    }

    /// Makes a deal due. After a deck's last round, all the cards are the new deck and the deal passes.
    pub(crate) fn end_round(&mut self) {
        self.phase = Phase::Deal;
        let can_serve = !self.draw_pile.is_empty()
            && (self.rules.deals_whole_deck() || self.next_round().is_some());
        if !can_serve {
            self.draw_pile = CardSet::ALL;
            self.dealer = self.rules.next_after(self.dealer);
        }
    }
}
