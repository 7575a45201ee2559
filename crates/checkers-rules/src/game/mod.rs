//! [`Game`], a position with its history, undo, draws and declared endings, and the [`View`] of it
//! that a client or a bot is given.

pub(crate) mod draws;
#[cfg(feature = "alloc")]
mod view;

#[cfg(feature = "alloc")]
pub use view::{Game, NextDraw, View};
