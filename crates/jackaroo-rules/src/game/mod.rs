//! A position with its past: history, undo, declared endings, and the views and events that a
//! client is sent. Only [`View`] needs no allocator.

#[cfg(feature = "alloc")]
mod cursor;
#[cfg(feature = "alloc")]
mod dealing;
#[cfg(feature = "alloc")]
mod digest;
mod guess;
#[cfg(feature = "alloc")]
mod history;
#[cfg(feature = "alloc")]
mod log;
#[cfg(feature = "alloc")]
mod past;
#[cfg(feature = "alloc")]
mod state;
#[cfg(feature = "alloc")]
mod stopping;
#[cfg(feature = "alloc")]
mod traits;
mod view;

#[cfg(feature = "serde")]
pub(crate) use view::Past;
pub use view::View;
#[cfg(feature = "alloc")]
pub use {cursor::Cursor, history::Step, log::LoggedEvent, state::Game};
