//! The engine, its proofs and its endgame tables.

mod common;
mod draughts;
mod endgames;
mod file;
mod proofs;
mod review;
mod search;
