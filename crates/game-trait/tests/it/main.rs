//! The tests of `game-trait`.

mod conformance;
mod duel;
mod generic;
mod random;
mod text;
