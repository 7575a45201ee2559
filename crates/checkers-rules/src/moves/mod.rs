//! A move and the list of moves, the ways in which a game ends, and the reasons for refusing a move.
//! All are plain values: finding out which of them applies is the job of `position/`.

mod ending;
mod list;
mod packed;
mod refusal;

pub use ending::Ending;
pub use list::{MoveList, MoveListIter};
pub use packed::Move;
pub(crate) use packed::Path;
pub use refusal::{IllegalMove, ParseMoveError};
