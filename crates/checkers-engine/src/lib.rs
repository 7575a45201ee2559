#![doc = game_support::manual_links!()]
#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![no_std]
#![forbid(unsafe_code)]
// Everything here needs its tables, so without an allocator the crate is empty.
#![cfg(feature = "alloc")]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod board;
mod endgames;
mod engine;
// Only `training` exports or uses some of it.
#[cfg_attr(not(feature = "unstable-training"), allow(dead_code, unreachable_pub))]
mod network;
mod processor;
mod review;
mod search;
mod text;

pub use checkers_rules;
pub use endgames::{Census, Endgames, EndgamesError, Material};
pub use engine::Engine;
pub use game_trait::search::{Budget, Grade, Score};

/// What [`Engine::analyze`] found. Its depth is in plies, and a huff counts as one.
pub type Analysis = game_trait::search::Analysis<checkers_rules::Move>;
/// A move, what it is worth, and the play that should follow.
pub type Line = game_trait::search::Line<checkers_rules::Move>;
/// What [`Engine::compare`] thinks of a move.
pub type Verdict = game_trait::search::Verdict<checkers_rules::Move>;

/// What the `train` example must agree on with the engine.
///
/// **Unstable.** Any release may change or remove it, as it follows the network's design.
#[cfg(feature = "unstable-training")]
pub mod training {
    pub use crate::network::{Inputs, Network, shape};
}

#[cfg(all(doc, not(doctest)))]
game_support::manual!();
