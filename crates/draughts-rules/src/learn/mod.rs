//! Draughts for a learning program: an [`Episode`] with numbered actions, masks and observations.
//! `episode` plays, `hops` holds the legal actions, and `layout` says what the numbers mean.

mod episode;
mod hops;
mod layout;

pub use episode::Episode;
#[doc(no_inline)]
pub use game_trait::learn::{ActionId, Env, Layout, Learn, LearnError, VectorEnv};
