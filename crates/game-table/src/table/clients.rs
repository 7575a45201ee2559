//! Who is listening, and which seat each request is from.

use std::collections::BTreeMap;

use any_game::{BadInput, Player, Refusal};

use super::Table;
use crate::PROTOCOL;
use crate::denied::Denied;
use crate::input::{Action, Join, Request};
use crate::job::Ticket;
use crate::json::{MAX_REQUEST_BYTES, parse};
use crate::output::Body;
use crate::setup::Mode;
use crate::values::{ClientId, Seq};

/// How many spectators an online table takes, and how many connections each of its seats does.
pub const MAX_CLIENTS: usize = 50;

/// The one spectator of a hosted table, or the one screen. A hosted seat's client has a low number.
const SHARED: ClientId = ClientId(255);

pub(super) type Clients = BTreeMap<ClientId, Client>;

#[derive(Clone, Debug, Default)]
pub(super) struct Client {
    pub(super) player: Option<Player>,
    /// How far it has been told of events. With none, it starts afresh.
    pub(super) told: Option<Seq>,
    pub(super) is_due_news: bool,
    /// The seat for which it has been sent the board and the token.
    pub(super) shown: Option<Option<Player>>,
    pub(super) snapshots: bool,
    pub(super) language: Option<String>,
    /// The hint or the review that it waits for.
    pub(super) asked: Option<Ticket>,
}

impl Client {
    pub(super) fn new(player: Option<Player>, told: Seq) -> Self {
        Self { player, told: Some(told), is_due_news: true, ..Self::default() }
    }
}

impl Table {
    pub(super) fn client_mut(&mut self, id: ClientId) -> &mut Client {
        self.run.clients.entry(id).or_insert_with(|| Client::new(None, self.state.log.seq()))
    }

    pub(super) fn tell_everyone(&mut self) {
        self.run.clients.values_mut().for_each(|client| client.is_due_news = true);
    }

    pub(super) fn receive(&mut self, request: Request) -> Result<(), Refusal> {
        let id = match (self.state.mode, request.player) {
            (Mode::Online, _) => return Err(other_mode("an online table takes `client` inputs")),
            (Mode::Hosted, Some(player)) => {
                let mut clients = self.run.clients.iter();
                *clients.find(|(_, c)| c.player == Some(player)).ok_or(Denied::NoPerson(player))?.0
            }
            _ => SHARED,
        };
        self.client_mut(id);
        self.pass_screen();
        self.serve(id, request);
        Ok(())
    }

    pub(super) fn receive_online(&mut self, id: ClientId, text: &str) -> Result<(), Refusal> {
        if self.state.mode != Mode::Online {
            return Err(other_mode("only an online table takes `client` inputs"));
        }
        let request = parse("request", text, MAX_REQUEST_BYTES).and_then(|request: Request| {
            let why = match request.action {
                Action::Join(_) => return Ok(request),
                _ if !self.run.clients.contains_key(&id) => "the first request must be to join",
                _ if request.action.needs_seq() && request.seq.is_none() => "that needs a `seq`",
                _ => return Ok(request),
            };
            Err(BadInput::InvalidArgument.saying(why))
        });
        match request {
            Ok(request) => self.serve(id, request),
            Err(refusal) => self.reply(id, Err(refusal)),
        }
        Ok(())
    }

    pub(super) fn join(&mut self, id: ClientId, join: Join) -> Result<(), Refusal> {
        if join.protocol.is_some_and(|version| version != PROTOCOL) {
            let why = format!("this table speaks version {PROTOCOL} of the protocol");
            return Err(BadInput::InvalidArgument.saying(why));
        }
        if let Some(language) = &join.language {
            self.check_language(language)?;
        }
        let known = self.run.clients.get(&id);
        let (had, asked) = known.map_or((None, None), |client| (client.player, client.asked));
        let player = join.token.map(|token| self.seat_with(token)).transpose()?.or(had);
        let alike =
            self.run.clients.iter().filter(|&(&other, c)| other != id && c.player == player);
        Denied::TableFull.unless(alike.count() < MAX_CLIENTS)?;
        let Join { since: told, snapshots, language, .. } = join;
        let client =
            Client { player, told, is_due_news: true, shown: None, snapshots, language, asked };
        self.run.clients.insert(id, client);
        if player != had {
            self.tell_everyone();
        }
        Ok(())
    }

    pub(super) fn disconnect(&mut self, id: ClientId) {
        let is_online = self.state.mode == Mode::Online;
        if is_online && self.run.clients.remove(&id).is_some_and(|client| client.player.is_some()) {
            self.tell_everyone();
        }
    }

    /// At one screen, the person who must say that they have it before it shows their hand.
    pub(super) fn pass_to(&self) -> Option<Player> {
        let mover = self.mover().filter(|&mover| self.seat(mover).is_attended());
        mover.filter(|_| self.state.mode == Mode::OneScreen && self.run.holder != mover)
    }

    /// Turns a shared screen to the person who is to move. If that would show a hand to another
    /// person, it shows none until it has been passed.
    pub(super) fn pass_screen(&mut self) {
        if self.state.mode != Mode::OneScreen {
            return;
        }
        let is_private = self.guards_hands() && !self.is_over();
        self.run.holder = match self.pass_to() {
            Some(_) if is_private => None,
            None if is_private => self.run.holder,
            mover => mover.or(self.run.holder).or(self.people().first().copied()),
        };
        if let Some(screen) = self.run.clients.get_mut(&SHARED) {
            screen.is_due_news |= screen.player != self.run.holder;
            screen.player = self.run.holder;
        }
    }

    pub(super) fn reply(&mut self, id: ClientId, reply: Result<Body, Refusal>) {
        let body = reply.unwrap_or_else(|refusal| {
            let language = self.run.clients.get(&id).and_then(|client| client.language.as_deref());
            Body::Refused { text: language.and_then(|tag| self.refusal_in(tag, &refusal)), refusal }
        });
        self.run.replies.push((id, body));
    }
}

fn other_mode(why: &str) -> Refusal {
    BadInput::InvalidArgument.saying(why)
}
