//! All that a table answers.

use any_game::{Effects, Move, MoveEffects, Outcome, Player, Refusal, Tap, View};
use serde::Serialize;

use crate::deals::Deals;
use crate::event::{Event, Offer};
use crate::input::Action;
use crate::job::Job;
use crate::values::{Bytes32, ClientId, Json, Millis, Seq};
use crate::{Kind, Level, TimeControl};

/// What the host must do, in this order.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
#[must_use]
pub struct Output {
    /// The table's [`save`](crate::Table::save), if it has changed. Store it before telling anyone.
    pub store: Option<String>,
    /// What to send, in order.
    pub messages: Vec<Message>,
    /// What to run, on any thread. Give each answer back.
    pub jobs: Vec<Job>,
    /// When to wake the table, by the host's clock. It replaces any earlier time.
    pub wake_at: Option<Millis>,
}

/// One message, for one viewer alone.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Message {
    /// The seat that it is for. None is a spectator.
    pub to: Option<Player>,
    /// The connection that it is for, online.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub client: Option<ClientId>,
    /// What it says.
    #[serde(flatten)]
    pub body: Body,
}

/// What a message says. Its JSON is told by a key: `view`, `error`, `taps`, `hint`, `replay`,
/// `review` or `record`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Body {
    /// The table as it now is.
    News(Box<News>),
    /// A request was refused, and changed nothing.
    Refused {
        /// Why.
        #[serde(flatten)]
        refusal: Refusal,
        /// Why, in the client's language.
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
    },
    /// Where some taps lead.
    Taps {
        /// The taps.
        taps: Vec<Tap>,
        /// What can be tapped next.
        choices: Vec<Tap>,
        /// What they do so far.
        effects: Option<Box<Effects>>,
        /// The move, once they make one.
        ready: Option<Move>,
    },
    /// The best move.
    Hint {
        /// An `Analysis`.
        #[cfg_attr(feature = "unstable-typescript", tsify(type = "Analysis"))]
        hint: Json,
    },
    /// An earlier board.
    Replay {
        /// After how many moves.
        replay: usize,
        /// What the viewer saw then.
        #[cfg_attr(feature = "unstable-typescript", tsify(type = "Snapshot"))]
        snapshot: Json,
    },
    /// What a move gave away.
    Review {
        /// How many moves came before it.
        review: usize,
        /// A `Verdict`, by what its player knew.
        #[cfg_attr(feature = "unstable-typescript", tsify(type = "Verdict | null"))]
        verdict: Json,
    },
    /// The whole game.
    Record {
        /// As PDN, or as a Jackaroo record.
        record: String,
    },
}

/// The table as it now is, and what has happened since this client's last news.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct News {
    /// The version of the protocol.
    pub protocol: u32,
    /// Send it back with a request, and as `since` after a lost connection.
    pub seq: Seq,
    /// The events up to `seq`. None when the client starts afresh, and `history` is then whole.
    #[cfg_attr(feature = "unstable-typescript", tsify(type = "TableEvent[] | null"))]
    pub events: Option<Vec<Event>>,
    /// How many moves the game has had.
    pub ply: usize,
    /// The last of them, which the client has not seen, to animate in their order.
    pub history: Vec<MoveEffects>,
    /// What the viewer may know of the game.
    pub view: View,
    /// The rest of the table.
    pub table: Status,
    /// Which of the actions that take no argument would now be allowed.
    pub can: Vec<Action>,
    /// The key to this seat, online, when the client first has the seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<Bytes32>,
    /// A `Snapshot`, if asked for. It has its `board` or `squares` only when they are new.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-typescript", tsify(type = "Snapshot"))]
    pub snapshot: Option<Json>,
    /// The news in words, if asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<Sentences>,
}

/// What every viewer is told of a table.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Status {
    /// The game.
    pub kind: Kind,
    /// Which game of the table it is, from 1. It is 0 while seats are open.
    pub game: u32,
    /// The seats, by player.
    pub seats: Vec<SeatStatus>,
    /// How the game came out. Unlike the view's, it counts those who resigned as having lost.
    pub outcome: Option<Outcome>,
    /// The open offer.
    pub offer: Option<OpenOffer>,
    /// Each player's time at the start.
    pub clock: Option<TimeControl>,
    /// How long until the mover's clock starts to run.
    pub delay_left: Millis,
    /// How long until a bot moves for the mover.
    pub turn_left: Option<Millis>,
    /// At one screen, who must be passed the device before it shows a hand.
    pub pass_to: Option<Player>,
    /// What proves this game's deals.
    pub deals: Option<Deals>,
    /// The commitment to the next game's, in a game with cards.
    pub next_commitment: Option<Bytes32>,
}

/// What every viewer is told of a seat.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SeatStatus {
    /// What the player is called. It may be empty.
    pub name: String,
    /// The level of the bot, if it is one.
    pub level: Option<Level>,
    /// Whether it waits for a person.
    pub open: bool,
    /// Whether a client has it.
    pub connected: bool,
    /// Whether its person has left it to a bot.
    pub away: bool,
    /// Whether its player has resigned, or run out of time.
    pub out: bool,
    /// The time on its clock.
    pub time_left: Option<Millis>,
    /// What its player has mixed into the next game's deals.
    pub contribution: Option<Bytes32>,
}

/// An offer that waits for answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct OpenOffer {
    /// What is offered.
    pub kind: Offer,
    /// By whom.
    pub by: Player,
    /// Who has yet to agree.
    pub waiting_for: Vec<Player>,
    /// How long until it lapses.
    pub time_left: Millis,
}

/// News in a client's language. Seats count from 1.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Sentences {
    /// What each player is called.
    pub names: Vec<String>,
    /// Who is to move, or how the game came out.
    pub status: String,
    /// A line for each move of `history`.
    pub history: Vec<String>,
    /// A line for each event of this game that is about seats or offers.
    pub events: Vec<String>,
}
