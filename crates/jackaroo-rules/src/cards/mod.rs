//! Cards, hands, deals and the shuffle. Nothing here knows what a card does.

mod card;
mod deal;
mod error;
mod set;
mod shuffle;

pub use card::{Card, Rank, Suit};
pub use deal::Deal;
pub use error::{DealError, ParseCardError};
pub use set::{CardSet, CardSetIter};
pub(crate) use shuffle::Pile;
