//! All that a table is given.

use any_game::Player;
use serde::{Deserialize, Serialize};

use crate::job::Answer;
use crate::values::{Bytes32, ClientId, Json, Seq};

/// What a host gives a table.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Input {
    /// Only the time. Give it first, and again at each [`wake_at`](crate::Output::wake_at).
    Wake,
    /// A request at a hosted table, or at one screen.
    Request(Request),
    /// What a connection to an online table sent, unread.
    Client {
        /// The connection.
        id: ClientId,
        /// The JSON of a [`Request`], or anything else.
        text: String,
    },
    /// A connection has closed. Its seat is kept.
    Disconnect(ClientId),
    /// What a [`Job`](crate::Job) found.
    Answer(Answer),
}

/// What a player or a spectator asks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
pub struct Request {
    /// Who asks, at a hosted table, where none is a spectator. Elsewhere the table knows.
    #[cfg_attr(feature = "unstable-typescript", tsify(optional))]
    pub player: Option<Player>,
    /// The `seq` of the last news that the sender had. With it, a request that is repeated or
    /// overtaken is refused. Online, an action that can change the game needs it.
    #[cfg_attr(feature = "unstable-typescript", tsify(optional))]
    pub seq: Option<Seq>,
    /// What is asked.
    pub action: Action,
}

/// What can be asked of a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Action {
    /// Says what this client wants to be sent, and catches up.
    Join(Join),
    /// Asks for the news again.
    Look,
    /// Takes an open seat.
    Sit {
        /// Which. With none, the first.
        #[cfg_attr(feature = "unstable-typescript", tsify(optional))]
        player: Option<Player>,
        /// What to be called.
        #[serde(default)]
        name: String,
        /// As [`Contribute`](Self::Contribute), for the first game.
        #[cfg_attr(feature = "unstable-typescript", tsify(optional))]
        contribution: Option<Bytes32>,
        /// 32 random bytes to be the seat's token, so that the seat is not lost if its news is.
        #[cfg_attr(feature = "unstable-typescript", tsify(optional))]
        token: Option<Bytes32>,
    },
    /// Gives the open seats to bots, and so starts the game.
    Start,
    /// Mixes these bytes into the next game's deals.
    Contribute(Bytes32),
    /// Says that the screen has been passed to the player who is to move.
    TakeScreen,
    /// Plays the move with this text.
    Play(String),
    /// Gives up.
    Resign,
    /// Lets a bot have the seat. Before the start, opens it again.
    Leave,
    /// Takes the seat back from that bot.
    Return,
    /// Offers a draw.
    OfferDraw,
    /// Asks to go back to before the asker's last move.
    AskTakeBack,
    /// Asks for another game, with everyone one seat on.
    AskRematch,
    /// Agrees to the open offer.
    Accept,
    /// Turns the open offer down, or withdraws it.
    Decline,
    /// Asks where these taps lead, from the first of a move.
    Taps(Vec<Json>),
    /// Asks for the best move.
    Hint,
    /// Asks for the board after this many moves.
    Replay(usize),
    /// Asks for a verdict on the move that followed this many others.
    Review(usize),
    /// Asks for the game's record.
    Record,
}

/// What a client wants to be sent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct Join {
    /// The version of the protocol that the client speaks.
    pub protocol: Option<u32>,
    /// The token of its seat, online.
    pub token: Option<Bytes32>,
    /// The `seq` of the last news that it had. With none, it gets the game's whole `history`.
    pub since: Option<Seq>,
    /// Whether it wants a snapshot with each view.
    pub snapshots: bool,
    /// The language in which it wants sentences: `ar`, `en` or `fr`.
    pub language: Option<String>,
}

impl Action {
    /// Whether doing it twice, or late, could do harm.
    pub(crate) const fn needs_seq(&self) -> bool {
        use Action::*;
        let is_offer = matches!(self, OfferDraw | AskTakeBack | AskRematch | Accept | Decline);
        is_offer || matches!(self, Play(_) | Resign | Leave | Return)
    }
}
