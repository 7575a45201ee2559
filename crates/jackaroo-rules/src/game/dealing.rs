//! Dealing, and the deals that an undo has set aside.

use game_trait::{Random, SeededRandom, Turn};

use super::history::Step;
use super::state::Game;
use crate::cards::{Card, Deal, DealError};
use crate::position::{Phase, Position};

impl Game {
    /// Deals the next round at random, and returns the deal.
    ///
    /// # Errors
    /// As [`Position::deal`].
    pub fn deal(&mut self, random: &mut (impl Random + ?Sized)) -> Result<Deal, DealError> {
        self.deal_with(|position| position.deal(random))
    }

    /// Deals the next round from the top of `deck`, and returns the deal.
    ///
    /// # Errors
    /// As [`Position::deal_from_deck`].
    pub fn deal_from_deck(&mut self, deck: &[Card]) -> Result<Deal, DealError> {
        self.deal_with(|position| position.deal_from_deck(deck))
    }

    /// Deals the next round exactly as given.
    ///
    /// # Errors
    /// As [`Position::deal_hands`].
    pub fn deal_hands(&mut self, deal: Deal) -> Result<(), DealError> {
        self.deal_with(|position| position.deal_hands(deal).map(|()| deal)).map(|_| ())
    }

    /// Takes `random` past the deals that it has already given this game, so that a game which is
    /// loaded with the seed that it began with goes on dealing where it was.
    ///
    /// Deals that came from elsewhere take no draws, so any other generator comes back as it is.
    ///
    /// ```
    /// use jackaroo_rules::{Game, SeededRandom};
    ///
    /// let (mut game, mut random) = (Game::default(), SeededRandom::new(7));
    /// game.deal(&mut random)?;
    /// assert_eq!(game.resume_dealing(SeededRandom::new(7)), random);
    /// # Ok::<(), jackaroo_rules::DealError>(())
    /// ```
    #[must_use]
    pub fn resume_dealing(&self, mut random: SeededRandom) -> SeededRandom {
        // A deal depends on the draw pile alone, so the moves need no replay.
        let mut table = *self.start();
        for step in self.steps().chain(self.deals_set_aside().map(Step::Deal)) {
            let Step::Deal(deal) = step else { continue };
            if table.phase != Phase::Deal {
                table.end_round();
            }
            let mut ahead = random.clone();
            if table.draw_deal(&mut ahead) == Ok(deal) {
                random = ahead;
            }
            table.hand_out(deal);
        }
        random
    }

    fn deal_with(
        &mut self,
        deal: impl FnOnce(&mut Position) -> Result<Deal, DealError>,
    ) -> Result<Deal, DealError> {
        let before = *self.live_position().ok_or(DealError::GameOver)?;
        deal(&mut self.position).inspect(|&deal| self.history.push_deal(before, deal))
    }

    /// The deals that were undone, from the one that comes next.
    pub(crate) fn deals_set_aside(&self) -> impl Iterator<Item = Deal> {
        self.set_aside.iter().rev().copied()
    }

    /// Restores [`deals_set_aside`](Self::deals_set_aside), if they can follow the current round.
    pub(crate) fn set_deals_aside(&mut self, deals: &[Deal]) -> Result<(), DealError> {
        let mut future = self.position;
        for &deal in deals {
            // A deal that was due would have been dealt, so a stored game cannot hold it back.
            let is_due = future.turn() == Turn::Chance;
            future.end_round();
            future.check_deal(
                deal,
                future.next_round().filter(|_| !is_due).ok_or(DealError::NotDue)?,
            )?;
            future.hand_out(deal);
        }
        self.set_aside = deals.iter().rev().copied().collect();
        Ok(())
    }
}
