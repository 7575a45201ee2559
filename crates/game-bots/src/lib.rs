#![doc = game_support::manual_links!()]
#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "alloc")]
mod alpha_beta;
#[cfg(any(feature = "checkers", feature = "draughts-search", feature = "jackaroo"))]
mod analyst;
#[cfg(any(feature = "checkers", feature = "draughts-search"))]
mod board;
mod bot;
#[cfg(feature = "checkers")]
pub mod checkers;
#[cfg(feature = "draughts-search")]
pub mod draughts;
mod greedy;
#[cfg(feature = "jackaroo")]
pub mod jackaroo;
#[cfg(any(feature = "checkers", feature = "draughts-search", feature = "jackaroo"))]
mod levels;
#[cfg(feature = "alloc")]
mod monte_carlo;
mod random;
#[cfg(feature = "alloc")]
mod review;
mod value;

#[cfg(feature = "alloc")]
pub use alpha_beta::AlphaBeta;
#[cfg(any(feature = "checkers", feature = "draughts-search", feature = "jackaroo"))]
pub use analyst::{Analyst, Playable};
#[cfg(any(feature = "checkers", feature = "draughts-search"))]
pub use board::EngineBot;
pub use bot::Bot;
pub use game_trait;
#[cfg(feature = "alloc")]
pub use game_trait::search::{Analysis, Budget, Grade, Line, ReviewedMove, Score, Verdict};
pub use greedy::Greedy;
#[cfg(any(feature = "checkers", feature = "draughts-search", feature = "jackaroo"))]
pub use levels::{Level, LevelBot, ParseLevelError};
#[cfg(feature = "alloc")]
pub use monte_carlo::{Candidate, MonteCarlo};
pub use random::RandomBot;
#[cfg(feature = "alloc")]
pub use review::{Judge, review};

#[cfg(all(doc, not(doctest)))]
game_support::manual!();
