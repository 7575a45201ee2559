//! The words of a search: what it may spend, what it found, and what it thinks of a move.
//!
//! Every engine and bot speaks in these, so a score or a grade means the same in every game.

mod analysis;
mod budget;
mod review;
mod score;
mod verdict;

pub use analysis::{Analysis, Line};
pub use budget::Budget;
#[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
pub use budget::system_clock;
pub use review::{ReviewedMove, review_by};
pub use score::Score;
pub use verdict::{Grade, Verdict};
