//! Games as a learning program needs them: numbered actions, masks, observations and rewards.
//!
//! A rules crate's `learn::Episode` implements [`Learn`]. An [`Env`] plays one episode and resolves
//! its chance events, and a [`VectorEnv`] steps many at once.

mod env;
mod episode;
mod error;
mod layout;
mod outputs;
mod slot;
mod vector;

pub use env::{DEFAULT_MAX_STEPS, Env, Step};
pub use episode::Learn;
pub use error::LearnError;
pub use layout::{ActionId, Layout};
pub use outputs::{Buffers, Outputs};
pub use slot::Opponent;
pub use vector::{MAX_ENVS, MAX_THREADS, VectorEnv, Which};
