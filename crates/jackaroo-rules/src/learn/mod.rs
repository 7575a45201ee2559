//! Jackaroo for a learning program: an [`Episode`] with numbered actions, masks and observations.
//! `actions` and `observation` say what the numbers mean, and name marbles as `lineup` orders them.

mod actions;
mod episode;
mod lineup;
mod observation;

pub use episode::Episode;
#[doc(no_inline)]
pub use game_trait::learn::{ActionId, Env, Layout, Learn, LearnError, VectorEnv};
