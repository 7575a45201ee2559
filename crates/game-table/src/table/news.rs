//! What each client is told.

use std::mem;

use any_game::{Game, Player, Refusal, Viewer};
use serde_json::json;

use super::{Client, Table};
use crate::PROTOCOL;
use crate::cards::has_secrets;
use crate::event::{Event, moves_standing};
use crate::output::{Body, Message, News, SeatStatus, Status};
use crate::setup::Mode;
use crate::values::{Json, Millis};
#[cfg(feature = "messages")]
use crate::words::Words;

impl Table {
    /// The news for each client that is due some, and then the replies.
    pub(super) fn messages(&mut self) -> Vec<Message> {
        let replies = mem::take(&mut self.run.replies);
        let due = self.run.clients.iter().filter(|(_, client)| client.is_due_news);
        let news = due.map(|(&id, client)| (id, Body::News(Box::new(self.news_for(client)))));
        let addressed = news.chain(replies).map(|(id, body)| {
            let to = self.run.clients.get(&id).and_then(|client| client.player);
            Message { to, client: (self.state.mode == Mode::Online).then_some(id), body }
        });
        let messages = addressed.collect();
        for client in self.run.clients.values_mut().filter(|client| client.is_due_news) {
            client.is_due_news = false;
            (client.told, client.shown) = (Some(self.state.log.seq()), Some(client.player));
        }
        messages
    }

    fn news_for(&self, client: &Client) -> News {
        let viewer = client.player.map_or(Viewer::Spectator, Viewer::from);
        let missed = client.told.and_then(|seq| self.state.log.since(seq));
        let events: Option<Vec<Event>> = missed.map(|events| events.cloned().collect());
        let ply = self.game.ply();
        let from_ply =
            events.as_ref().map_or(0, |events| ply.saturating_sub(moves_standing(events)));
        let is_first = client.shown != Some(client.player);
        let news = News {
            protocol: PROTOCOL,
            seq: self.state.log.seq(),
            events,
            ply,
            history: self.game.history(viewer, from_ply),
            view: self.game.view(viewer),
            table: self.status(),
            can: self.actions_for(client.player),
            token: client.player.filter(|_| is_first).and_then(|player| self.seat(player).token),
            snapshot: client.snapshots.then(|| snapshot(&self.game, viewer, is_first)),
            text: None,
        };
        #[cfg(feature = "messages")]
        if let Some(words) = client.language.as_ref().and_then(|tag| self.words(tag).ok()) {
            return News { text: words.news(&self.game, &news), ..news };
        }
        news
    }

    fn status(&self) -> Status {
        let (clocks, is_running) = (&self.state.clocks, self.mover().is_some());
        let next_secret = || self.secret_of(self.state.games.saturating_add(1));
        Status {
            kind: self.game.kind(),
            game: self.state.games,
            seats: self.players().map(|player| self.seat_status(player)).collect(),
            outcome: self.outcome(),
            offer: self.state.offer.clone(),
            clock: clocks.control.clone(),
            delay_left: if is_running { clocks.delay - clocks.spent } else { Millis(0) },
            turn_left: clocks.until_limit().filter(|_| is_running),
            pass_to: self.pass_to(),
            deals: self.deals(),
            next_commitment: has_secrets(&self.game).then(|| next_secret().hash()),
        }
    }

    fn seat_status(&self, player: Player) -> SeatStatus {
        let (seat, clocks) = (self.seat(player), &self.state.clocks);
        let is_timed = clocks.running == Some(player);
        let has_client = self.run.clients.values().any(|client| client.player == Some(player));
        SeatStatus {
            name: seat.name.clone(),
            level: seat.level,
            open: seat.is_open,
            connected: has_client || (self.state.mode == Mode::OneScreen && seat.level.is_none()),
            away: seat.is_away,
            out: seat.is_out,
            time_left: if is_timed { clocks.left(player) } else { clocks.banked(player) },
            contribution: seat.contribution,
        }
    }
}

#[cfg(feature = "messages")]
impl Table {
    fn words(&self, language: &str) -> Result<Words, Refusal> {
        Words::new(&self.game, language, self.state.seats.iter().map(|seat| &*seat.name))
    }

    pub(super) fn check_language(&self, language: &str) -> Result<(), Refusal> {
        self.words(language).map(drop)
    }

    pub(super) fn refusal_in(&self, language: &str, refusal: &Refusal) -> Option<String> {
        Some(self.words(language).ok()?.refusal(refusal))
    }
}

#[cfg(not(feature = "messages"))]
impl Table {
    pub(super) fn check_language(&self, _: &str) -> Result<(), Refusal> {
        Err(any_game::BadInput::InvalidArgument.saying("this program was built without messages"))
    }

    pub(super) fn refusal_in(&self, _: &str, _: &Refusal) -> Option<String> {
        None
    }
}

pub(super) fn snapshot(game: &Game, viewer: Viewer, with_board: bool) -> Json {
    let mut snapshot = json!(game.snapshot(viewer));
    if let Some(fields) = snapshot.as_object_mut().filter(|_| !with_board) {
        fields.retain(|name, _| name != "board" && name != "squares");
    }
    Json(snapshot)
}
