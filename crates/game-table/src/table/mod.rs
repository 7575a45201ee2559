//! The table: what it holds, and the one call that drives it.

mod clients;
mod news;
mod offers;
mod play;
mod record;
mod requests;
mod seats;
mod stored;
mod thinking;
mod time;

use std::mem;

use any_game::game_bots::Level;
use any_game::{BadInput, Game, Refusal, SeededRandom};
use serde::{Deserialize, Serialize};

pub use self::clients::MAX_CLIENTS;
use self::clients::{Client, Clients};
pub use self::play::MAX_PLIES;
use self::seats::Chair;
use crate::cards::has_secrets;
use crate::clock::Clocks;
use crate::event::{Event, Log};
use crate::input::Input;
use crate::job::{Job, Ticket};
use crate::output::{Body, OpenOffer, Output};
use crate::setup::{Mode, Setup};
use crate::values::{Bytes32, ClientId, Millis, Seq};
use crate::{Player, Seat};

/// A game among people. It does no I/O and reads no clock: see [`handle`](Self::handle).
#[derive(Clone, Debug)]
pub struct Table {
    game: Game,
    dealer: SeededRandom,
    state: State,
    run: Run,
}

/// What is stored, beside the game and its dealer.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct State {
    mode: Mode,
    hints: bool,
    /// The level of a bot that moves for a person.
    stand_in: Level,
    /// Never shown. Each game's secret, each token and each bot's seed is derived from it.
    secret: Bytes32,
    /// How many games have started.
    games: u32,
    seats: Vec<Chair>,
    clocks: Clocks,
    offer: Option<OpenOffer>,
    /// What was mixed into this game's deals, if they can be verified.
    mixed: Option<Vec<Bytes32>>,
    /// No take-back goes to before this ply.
    earliest_ply: usize,
    /// When the position last changed.
    position_seq: Seq,
    /// The record that this game was opened from, for its tags and notes.
    opened: Option<String>,
    log: Log,
}

/// What a restart forgets.
#[derive(Clone, Debug, Default)]
struct Run {
    /// The latest reading of the host's clock.
    now: Option<Millis>,
    clients: Clients,
    /// At one screen, the person who has it.
    holder: Option<Player>,
    /// The job that the game waits for, once it has been handed out.
    asked: Option<Ticket>,
    is_unsaved: bool,
    replies: Vec<(ClientId, Body)>,
    jobs: Vec<Job>,
}

impl Table {
    /// A new table. Take `secret` from the operating system: it fixes every deal and every token.
    ///
    /// # Errors
    /// The setup names no game that can be played, or does not hold together.
    pub fn new(setup: Setup, secret: [u8; 32]) -> Result<Self, Refusal> {
        let wrong = |why: &str| Err(BadInput::InvalidArgument.saying(why));
        let game = setup.first_game()?;
        let is_opened = setup.is_opened() || setup.generator.is_some();
        if is_opened && setup.mode == Mode::Online && has_secrets(&game) {
            return wrong("online, a game with cards starts afresh, so that nobody knows a hand");
        }
        if setup.turn_limit == Some(Millis(0)) || (setup.delay.is_some() && setup.clock.is_none()) {
            return wrong("a turn's limit cannot be 0, and a delay needs a clock");
        }
        let mut seats = setup.seats.unwrap_or_else(|| vec![Seat::default()]);
        if seats.len() > game.player_count() {
            return wrong(&format!("this game has only {} players", game.player_count()));
        }
        let stand_in = setup.bots.unwrap_or(Level::Three);
        seats.resize(game.player_count(), Seat { name: String::new(), level: Some(stand_in) });
        let chairs = seats.into_iter().map(|seat| Chair::new(seat, setup.mode));
        let state = State {
            mode: setup.mode,
            hints: setup.hints.unwrap_or(setup.mode == Mode::OneScreen),
            stand_in,
            secret: Bytes32(secret),
            games: 0,
            seats: chairs.collect::<Result<_, _>>()?,
            clocks: Clocks {
                control: setup.clock,
                delay: setup.delay.unwrap_or_default(),
                turn_limit: setup.turn_limit,
                readings: Vec::new(),
                running: None,
                spent: Millis(0),
            },
            offer: None,
            mixed: None,
            earliest_ply: 0,
            position_seq: Seq(0),
            opened: setup.record,
            log: Log::default(),
        };
        let dealer = SeededRandom::from_key(state.secret.derive("opened game", 0).0);
        let mut table = Self::assemble(game, setup.generator.unwrap_or(dealer), state);
        table.run.is_unsaved = true;
        if !table.has_open_seats() {
            table.start_game(!is_opened);
        }
        Ok(table)
    }

    fn assemble(game: Game, dealer: SeededRandom, state: State) -> Self {
        let mut table = Self { game, dealer, state, run: Run::default() };
        if table.state.mode == Mode::Hosted {
            for person in table.people() {
                let client = Client::new(Some(person), table.state.log.seq());
                table.run.clients.insert(ClientId(person.number().into()), client);
            }
        }
        table
    }

    /// Brings the table up to the time `now`, takes `input`, and tells the host what to do.
    ///
    /// `now` may count from anything. Only the time between two calls is charged to a player, so
    /// the time for which a host was down is not.
    ///
    /// # Errors
    /// The input cannot be for this table, as a request from a seat with no person. A refusal of
    /// what a player asked is no error, but a message.
    pub fn handle(&mut self, input: Input, now: Millis) -> Result<Output, Refusal> {
        self.take(input, now)?;
        Ok(self.output())
    }

    /// As [`handle`](Self::handle), but it runs the jobs itself, and so returns once a person must
    /// act. The bots' moves then come in one message.
    ///
    /// # Errors
    /// As `handle`.
    pub fn settle(&mut self, input: Input, clock: impl Fn() -> Millis) -> Result<Output, Refusal> {
        self.settle_by(input, &clock, |job| job.run(&clock).map(Input::Answer))
    }

    /// As [`settle`](Self::settle), for a host whose bots lie elsewhere: `answer` runs each job.
    ///
    /// # Errors
    /// As `handle`, or as `answer`.
    pub fn settle_by<E: From<Refusal>>(
        &mut self,
        input: Input,
        clock: impl Fn() -> Millis,
        mut answer: impl FnMut(crate::Job) -> Result<Input, E>,
    ) -> Result<Output, E> {
        self.take(input, clock())?;
        while let Some(job) = self.run.jobs.pop() {
            self.take(answer(job)?, clock())?;
        }
        Ok(self.output())
    }

    /// The game, with every secret. It is for the host, and not for a player.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    fn take(&mut self, input: Input, now: Millis) -> Result<(), Refusal> {
        self.pass_time(now);
        self.pass_screen();
        match input {
            Input::Wake => {}
            Input::Request(request) => self.receive(request)?,
            Input::Client { id, text } => self.receive_online(id, &text)?,
            Input::Disconnect(id) => self.disconnect(id),
            Input::Answer(answer) => self.take_answer(answer)?,
        }
        self.pass_screen();
        self.ask_bots();
        Ok(())
    }

    fn output(&mut self) -> Output {
        Output {
            store: mem::take(&mut self.run.is_unsaved).then(|| self.save()),
            messages: self.messages(),
            jobs: mem::take(&mut self.run.jobs),
            wake_at: self.run.now.zip(self.until_deadline()).map(|(now, wait)| now + wait),
        }
    }

    fn log(&mut self, event: Event) {
        let moves_pieces = matches!(
            event,
            Event::Started(_) | Event::Moved(..) | Event::TookBack(_) | Event::Ended(_)
        );
        self.state.log.push(event);
        if moves_pieces {
            self.state.position_seq = self.state.log.seq();
        }
        self.changed();
    }

    fn changed(&mut self) {
        self.run.is_unsaved = true;
        self.tell_everyone();
    }
}
