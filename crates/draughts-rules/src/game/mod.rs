//! [`Game`], a position with its history, undo, draws and declared endings, and the [`View`] of it
//! that a client or a bot is given.

mod clocks;
mod view;

pub(crate) use clocks::Clocks;
pub use view::{Game, NextDraw, View};
