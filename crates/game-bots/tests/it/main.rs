//! The bots, on checkers, Jackaroo and a few small games.

mod alpha_beta;
mod contract;
mod games;
mod monte_carlo;
mod proofs;
mod review;
mod simple;
mod tic_tac_toe;
