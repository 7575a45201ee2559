//! What has happened at a table. No event holds a secret, so one log serves every viewer.

use std::collections::VecDeque;

use any_game::{Outcome, Player};
use serde::{Deserialize, Serialize};

use crate::input::Action;
use crate::values::Seq;

/// How many events a table keeps for clients that reconnect: several games of Jackaroo.
pub const MAX_EVENTS: usize = 4096;

/// Something that needs the others' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Offer {
    /// To end the game as a draw.
    Draw,
    /// To go back to before the asker's last move.
    TakeBack,
    /// To play again.
    Rematch,
}

/// One thing that happened. Players are numbered as they sat at the time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-typescript", tsify(rename = "TableEvent"))]
pub enum Event {
    /// The game with this number began, counted from 1.
    Started(u32),
    /// A person took this open seat.
    Sat(Player),
    /// This player left.
    Left(Player),
    /// This player came back.
    Returned(Player),
    /// A round was dealt.
    Dealt,
    /// This player's turn passed its limit, and the next move is a bot's.
    Slow(Player),
    /// This player played the move with this text.
    Moved(Player, String),
    /// This many moves were taken back, and any ending with them.
    TookBack(usize),
    /// This player made an offer.
    Offered(Player, Offer),
    /// This player agreed to it.
    Accepted(Player, Offer),
    /// This player turned it down, or withdrew it.
    Declined(Player, Offer),
    /// It expired, or the game moved on.
    Lapsed(Offer),
    /// This player resigned.
    Resigned(Player),
    /// This player's clock ran out.
    TimedOut(Player),
    /// The game came out so.
    Ended(Outcome),
}

impl Event {
    /// Whether `player` could not have meant `action` for a table at which this has happened.
    pub(crate) fn overtakes(&self, player: Player, action: &Action) -> bool {
        use Action::{Accept, AskRematch, AskTakeBack, Decline, Leave, OfferDraw, Play, Return};
        match (self, action) {
            (Self::Started(_) | Self::TookBack(_), _)
            | (Self::Moved(..), Play(_))
            | (Self::Offered(..), Accept | Decline) => true,
            (Self::Left(by) | Self::Returned(by), Leave | Return)
            | (
                Self::Offered(by, _) | Self::Accepted(by, _),
                OfferDraw | AskTakeBack | AskRematch,
            ) => *by == player,
            _ => false,
        }
    }
}

/// The last [`MAX_EVENTS`] events.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Log {
    forgotten: u32,
    events: VecDeque<Event>,
}

impl Log {
    pub(crate) fn seq(&self) -> Seq {
        Seq(u64::from(self.forgotten) + self.events.len() as u64)
    }

    pub(crate) fn push(&mut self, event: Event) {
        if self.events.len() >= MAX_EVENTS {
            self.events.pop_front();
            self.forgotten = self.forgotten.saturating_add(1);
        }
        self.events.push_back(event);
    }

    /// `None` if some are forgotten, or the table has not come so far.
    pub(crate) fn since(&self, seq: Seq) -> Option<impl Iterator<Item = &Event>> {
        let known = usize::try_from(seq.0.checked_sub(self.forgotten.into())?).ok()?;
        (known <= self.events.len()).then(|| self.events.range(known..))
    }
}

/// How many of the game's last moves were played in these events.
pub(crate) fn moves_standing(events: &[Event]) -> usize {
    events.iter().fold(0, |moves, event| match event {
        Event::Moved(..) => moves + 1,
        Event::TookBack(count) => moves.saturating_sub(*count),
        Event::Started(_) => 0,
        _ => moves,
    })
}
