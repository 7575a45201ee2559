//! Numbered actions, masks, observations and rewards, in any game.
//!
//! A [`State`] is one game, and a [`VectorEnv`] steps many. Their errors are [`LearnError`]s, and
//! [`Refusal::new`](crate::Refusal::new) takes one.

mod state;
mod vector;

#[doc(no_inline)]
pub use game_trait::learn::{ActionId, Buffers, Layout, LearnError, Outputs, Which};
pub use state::State;
pub use vector::{Settings, VectorEnv};
