//! What a screen needs: building a move one click at a time, and a snapshot of all that is drawn,
//! for a client that does not have the rules.

mod clicks;
#[cfg(feature = "alloc")]
mod screen;

#[cfg(feature = "alloc")]
pub use screen::{MoveEffects, PlacedPiece, PlacedSquare, Selection, Snapshot, Stage, TapError};
