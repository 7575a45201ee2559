//! Checkers for a learning program: an [`Episode`] with numbered actions, masks and observations.
//! `episode` plays, and `layout` says what the numbers mean.

mod episode;
mod layout;

pub use episode::Episode;
#[doc(no_inline)]
pub use game_trait::learn::{ActionId, Env, Layout, Learn, LearnError, VectorEnv};
