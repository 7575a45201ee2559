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
mod bot;
#[cfg(feature = "alloc")]
mod budget;
#[cfg(feature = "checkers")]
pub mod checkers;
#[cfg(feature = "std")]
mod clock;
#[cfg(feature = "draughts")]
pub mod draughts;
mod greedy;
#[cfg(feature = "jackaroo")]
pub mod jackaroo;
#[cfg(any(feature = "checkers", feature = "draughts", feature = "jackaroo"))]
mod levels;
#[cfg(feature = "alloc")]
mod monte_carlo;
mod random;
#[cfg(feature = "alloc")]
mod review;
#[cfg(feature = "alloc")]
mod score;
mod value;

#[cfg(feature = "alloc")]
pub use alpha_beta::{AlphaBeta, Analysis, Line};
pub use bot::Bot;
pub use game_trait;
pub use greedy::Greedy;
#[cfg(any(feature = "checkers", feature = "draughts", feature = "jackaroo"))]
pub use levels::{Level, LevelBot, ParseLevelError};
#[cfg(feature = "alloc")]
pub use monte_carlo::{Candidate, MonteCarlo};
pub use random::RandomBot;
#[cfg(feature = "alloc")]
pub use review::{Judge, ReviewedMove, Verdict, review};
#[cfg(feature = "alloc")]
pub use score::Score;

#[cfg(all(doc, not(doctest)))]
game_support::manual!();
