//! What each action needs, and what it does.

use any_game::{Player, Refusal, Stop, Tap, Viewer};

use super::Table;
use super::news::snapshot;
use super::seats::Chair;
use crate::cards::has_secrets;
use crate::denied::Denied;
use crate::event::{Event, Offer};
use crate::input::{Action, Request};
use crate::output::Body;
use crate::values::{ClientId, Json};

impl Table {
    pub(super) fn serve(&mut self, id: ClientId, request: Request) {
        let player = self.run.clients.get(&id).and_then(|client| client.player);
        let done = self.admit(player, &request).map_err(Refusal::from);
        if let Some(reply) = done.and_then(|()| self.act(id, player, request.action)).transpose() {
            self.reply(id, reply);
        }
    }

    fn admit(&self, player: Option<Player>, request: &Request) -> Result<(), Denied> {
        let Request { player: claimed, seq, action } = request;
        Denied::NotYourSeat.unless(claimed.is_none() || *claimed == player)?;
        if let Some((seq, player)) = seq.filter(|_| action.needs_seq()).zip(player) {
            let mut since = self.state.log.since(seq).ok_or(Denied::Stale)?;
            Denied::Stale.unless(!since.any(|event| event.overtakes(player, action)))?;
        }
        self.permit(player, action)
    }

    /// The actions with no argument that `player` may take now.
    pub(super) fn actions_for(&self, player: Option<Player>) -> Vec<Action> {
        use Action::*;
        let offers = [OfferDraw, AskTakeBack, AskRematch, Accept, Decline];
        let all =
            [Start, TakeScreen, Resign, Leave, Return, Hint, Record].into_iter().chain(offers);
        all.filter(|action| self.permit(player, action).is_ok()).collect()
    }

    /// All of the table's own conditions. The game has its say on a move or a tap.
    fn permit(&self, player: Option<Player>, action: &Action) -> Result<(), Denied> {
        let (is_over, has_cards) = (self.is_over(), has_secrets(&self.game));
        let player = match action {
            Action::Join(_) | Action::Look | Action::Replay(_) => return Ok(()),
            Action::Sit { .. } => return Denied::AlreadyDone.unless(player.is_none()),
            Action::TakeScreen => return Denied::AlreadyDone.unless(self.pass_to().is_some()),
            Action::Record => return Denied::NotOver.unless(is_over || !self.guards_hands()),
            Action::Review(_) => {
                return Denied::NotOver.unless(is_over || (self.state.hints && !has_cards));
            }
            _ => player.ok_or(Denied::NotPlaying)?,
        };
        let (seat, offer) = (self.seat(player), self.state.offer.as_ref());
        let is_asked = offer.is_some_and(|offer| offer.waiting_for.contains(&player));
        match action {
            Action::Start => Denied::AlreadyDone.unless(self.state.games == 0),
            Action::Contribute(_) if !has_cards => Err(Denied::NotAllowed),
            Action::Contribute(_) => Denied::AlreadyDone.unless(seat.contribution.is_none()),
            Action::Return => Denied::AlreadyDone.unless(seat.is_away),
            _ if seat.is_away => Err(Denied::Away),
            Action::Leave => Ok(()),
            _ if self.state.games == 0 => Err(Denied::NotStarted),
            _ if seat.is_out && !is_over => Err(Denied::NotPlaying),
            Action::Resign => Denied::GameOver.unless(!is_over),
            Action::OfferDraw => self.may_offer(player, Offer::Draw),
            Action::AskTakeBack => self.may_offer(player, Offer::TakeBack),
            Action::AskRematch => self.may_offer(player, Offer::Rematch),
            Action::Accept => Denied::NoOffer.unless(is_asked),
            Action::Decline => {
                Denied::NoOffer.unless(is_asked || offer.is_some_and(|o| o.by == player))
            }
            Action::Hint => {
                Denied::NotAllowed.unless(self.state.hints && self.mover() == Some(player))
            }
            _ => Ok(()),
        }
    }

    /// Does what has been permitted, and gives the reply if there is one. Else the news tells of it.
    fn act(
        &mut self,
        id: ClientId,
        player: Option<Player>,
        action: Action,
    ) -> Result<Option<Body>, Refusal> {
        let viewer = player.map_or(Viewer::Spectator, Viewer::from);
        let seated = player.ok_or(Denied::NotPlaying);
        match action {
            Action::Join(join) => self.join(id, join)?,
            Action::Look => self.client_mut(id).is_due_news = true,
            Action::Sit { player, name, contribution, token } => {
                self.sit(id, player, Chair { name, token, contribution, ..Chair::default() })?
            }
            Action::Start => self.start_with_bots(),
            Action::Contribute(bytes) => {
                self.seat_mut(seated?).contribution = Some(bytes);
                self.changed();
            }
            Action::TakeScreen => self.run.holder = self.pass_to(),
            Action::Play(text) => self.play(seated?, &text)?,
            Action::Resign => self.retire(seated?, Stop::Resignation),
            Action::Leave => self.leave(seated?),
            Action::Return => {
                self.seat_mut(seated?).is_away = false;
                self.log(Event::Returned(seated?));
            }
            Action::OfferDraw => self.offer(seated?, Offer::Draw)?,
            Action::AskTakeBack => self.offer(seated?, Offer::TakeBack)?,
            Action::AskRematch => self.offer(seated?, Offer::Rematch)?,
            Action::Accept => self.accept(seated?)?,
            Action::Decline => self.decline(seated?),
            Action::Hint => self.ask_hint(id)?,
            Action::Review(ply) => self.ask_review(id, ply)?,
            Action::Taps(taps) => return self.follow_taps(viewer, &taps).map(Some),
            Action::Record => return Ok(Some(Body::Record { record: self.record()?.to_string() })),
            Action::Replay(replay) => {
                let snapshot = snapshot(&self.game_at(replay)?, viewer, false);
                return Ok(Some(Body::Replay { replay, snapshot }));
            }
        }
        Ok(None)
    }

    fn follow_taps(&self, viewer: Viewer, taps: &[Json]) -> Result<Body, Refusal> {
        let mut selection = self.game.view(viewer).selection();
        for Json(tap) in taps {
            selection.tap(Tap::load(self.game.rules(), tap)?)?;
        }
        let (choices, effects) = (selection.choices(), selection.effects().map(Box::new));
        Ok(Body::Taps { taps: selection.taps(), choices, effects, ready: selection.ready() })
    }
}
