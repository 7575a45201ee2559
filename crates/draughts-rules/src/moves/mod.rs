//! A move, the list of moves, the reasons for refusing one, and the ways in which a game ends.

mod ending;
mod list;
mod packed;
mod refusal;
mod search;

pub use ending::Ending;
pub(crate) use list::MAX_INLINE_MOVES;
pub use list::{MoveList, MoveListIter};
pub use packed::Move;
pub(crate) use packed::{Change, MAX_HOPS, Route};
pub use refusal::IllegalMove;
pub use search::{SearchMove, SearchMoves};
