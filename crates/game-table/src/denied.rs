//! The table's own reasons for refusing. Those of the game pass through as they are.

use any_game::{Player, Refusal};
use serde::Serialize;

use crate::setup::MAX_NAME_CHARS;

/// Each variant's name is a refusal's `code`, and with `app-` before it the id of its sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Denied {
    #[error("no person sits as {0}")]
    NoPerson(Player),
    #[error("that seat is not yours")]
    NotYourSeat,
    #[error("only a player can do that")]
    NotPlaying,
    #[error("that seat cannot be taken")]
    SeatTaken,
    #[error("a name has at most {MAX_NAME_CHARS} characters, on one line")]
    BadName,
    #[error("the table has no room for another connection")]
    TableFull,
    #[error("the game has not started")]
    NotStarted,
    #[error("the game is over")]
    GameOver,
    #[error("that must wait until the game is over")]
    NotOver,
    #[error("a bot has your seat until you return")]
    Away,
    #[error("the table has moved on since that was sent")]
    Stale,
    #[error("that is already done")]
    AlreadyDone,
    #[error("this table does not allow that now")]
    NotAllowed,
    #[error("there is no move that can be taken back")]
    NoTakeBack,
    #[error("there is no offer for you to answer")]
    NoOffer,
    #[error("another offer waits for its answer")]
    OfferOpen,
    #[error("you have asked too often in this game")]
    TooManyOffers,
    #[error("your last question is still being thought about")]
    Busy,
}

impl Denied {
    /// This refusal, unless the condition holds.
    pub(crate) fn unless(self, condition: bool) -> Result<(), Self> {
        condition.then_some(()).ok_or(self)
    }
}

impl From<Denied> for Refusal {
    fn from(denied: Denied) -> Self {
        Self::new(&denied)
    }
}
