//! A move apart from any position, the list of moves, the events and endings that a move causes,
//! and the reasons for refusing one.

mod action;
mod ending;
mod event;
mod illegal;
mod list;
mod misuse;
mod packed;
mod tap;

pub use action::Action;
pub(crate) use action::{MAX_STEPS, SPLIT_STEPS};
pub use ending::Ending;
pub use event::{Effects, Event};
pub use illegal::IllegalMove;
#[cfg(feature = "alloc")]
pub(crate) use list::MAX_MOVES;
pub use list::{MoveList, MoveListIter};
pub use misuse::Misuse;
pub use packed::Move;
pub use tap::{Stage, Tap, TapError};
