//! The bots, on checkers, Jackaroo and a few small games.

mod alpha_beta;
mod analyst;
#[cfg(feature = "checkers")]
mod checkers_engine;
mod contract;
mod games;
mod jackaroo;
mod levels;
mod monte_carlo;
mod playing;
mod proofs;
mod review;
mod simple;
mod tic_tac_toe;
