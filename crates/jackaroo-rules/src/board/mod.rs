//! Cells, the track and the marbles on it, as bit sets. Nothing here knows a card or a rule's name.

mod cell;
mod marbles;
mod path;
mod place;
mod track;

pub use cell::{Cell, Marble};
pub(crate) use cell::{Cells, each_cell, for_each_track_cell};
pub(crate) use marbles::{Board, FULL_ZONE, MARBLES_EACH};
pub use path::Path;
pub use place::Place;
pub use track::Blockade;
pub(crate) use track::Track;
