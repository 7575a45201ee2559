//! Draws, take-backs and rematches, which need everyone's consent.

use any_game::{Player, Refusal, Stop};

use super::Table;
use crate::denied::Denied;
use crate::event::{Event, Offer};
use crate::output::OpenOffer;
use crate::setup::Mode;
use crate::values::Millis;

/// How long an offer waits for its answers.
const OFFER_LIFE: Millis = Millis(60_000);

/// How many offers of one kind a player may make in vain, in one game.
const MAX_SPURNED_OFFERS: usize = 3;

impl Table {
    pub(super) fn may_offer(&self, player: Player, kind: Offer) -> Result<(), Denied> {
        match kind {
            Offer::Draw => {
                Denied::GameOver.unless(!self.is_over())?;
                Denied::NotAllowed.unless(self.game.can_end_by(Stop::Agreement))?;
            }
            Offer::TakeBack => _ = self.moves_to_take_back(player)?,
            Offer::Rematch => Denied::NotOver.unless(self.is_over())?,
        }
        let spurned = self.seat(player).spurned.iter().filter(|&&earlier| earlier == kind);
        match &self.state.offer {
            None => Denied::TooManyOffers.unless(spurned.count() < MAX_SPURNED_OFFERS),
            // Two who ask for a take-back want different things.
            Some(open) => Denied::OfferOpen.unless(
                open.kind == kind && kind != Offer::TakeBack && open.waiting_for.contains(&player),
            ),
        }
    }

    /// To offer what is on offer is to accept it.
    pub(super) fn offer(&mut self, by: Player, kind: Offer) -> Result<(), Refusal> {
        if self.state.offer.is_some() {
            return self.accept(by);
        }
        let waiting_for = self.players().filter(|&player| player != by).collect();
        self.state.offer = Some(OpenOffer { kind, by, waiting_for, time_left: OFFER_LIFE });
        self.log(Event::Offered(by, kind));
        self.review_offer();
        Ok(())
    }

    pub(super) fn accept(&mut self, player: Player) -> Result<(), Refusal> {
        let offer = self.state.offer.as_mut().ok_or(Denied::NoOffer)?;
        offer.waiting_for.retain(|&other| other != player);
        let kind = offer.kind;
        self.log(Event::Accepted(player, kind));
        match self.state.offer.take_if(|offer| offer.waiting_for.is_empty()) {
            None => Ok(()),
            Some(OpenOffer { kind: Offer::Draw, .. }) => self.agree_draw(),
            Some(OpenOffer { kind: Offer::TakeBack, by, .. }) => self.take_back(by),
            Some(OpenOffer { kind: Offer::Rematch, .. }) => self.rematch(),
        }
    }

    /// Accepts for those who need no asking: people who share the screen, and bots, which only
    /// think about a draw.
    pub(super) fn review_offer(&mut self) {
        let Some(OpenOffer { kind, waiting_for, .. }) = self.state.offer.clone() else { return };
        for player in waiting_for {
            let seat = self.seat(player);
            let has_a_say = seat.is_attended() || (self.is_over() && seat.is_out && !seat.is_away);
            let agrees = match seat.level.is_none() && has_a_say {
                true => self.state.mode == Mode::OneScreen,
                false => kind != Offer::Draw,
            };
            if agrees {
                // Only an offer in a stored table that was edited can fail.
                _ = self.accept(player);
            }
        }
    }

    pub(super) fn decline(&mut self, player: Player) {
        self.drop_offer(|kind| Event::Declined(player, kind));
    }

    pub(super) fn lapse_offer(&mut self) {
        self.drop_offer(Event::Lapsed);
    }

    /// A move ends an offer, but a player may offer a draw and then move.
    pub(super) fn overtake_offer(&mut self, mover: Player) {
        if self.state.offer.as_ref().is_some_and(|o| o.kind != Offer::Draw || o.by != mover) {
            self.lapse_offer();
        }
    }

    fn drop_offer(&mut self, event: impl Fn(Offer) -> Event) {
        if let Some(OpenOffer { kind, by, .. }) = self.state.offer.take() {
            self.seat_mut(by).spurned.push(kind);
            self.log(event(kind));
        }
    }
}
