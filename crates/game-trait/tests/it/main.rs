//! The tests of `game-trait`.

mod conformance;
mod duel;
mod duel_episode;
mod generic;
mod learning;
mod random;
#[cfg(feature = "alloc")]
mod search;
mod text;
