#![doc = include_str!("../README.md")]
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
mod greedy;
#[cfg(feature = "alloc")]
mod monte_carlo;
mod random;
mod value;

#[cfg(feature = "alloc")]
pub use alpha_beta::{AlphaBeta, Analysis, Score};
pub use bot::Bot;
pub use game_trait;
pub use greedy::Greedy;
#[cfg(feature = "alloc")]
pub use monte_carlo::MonteCarlo;
pub use random::RandomBot;
