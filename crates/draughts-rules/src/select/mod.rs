//! What an interface needs: building a move one click at a time, and a snapshot of all that a
//! screen draws.

mod clicks;
mod screen;

pub use screen::{MoveEffects, PlacedPiece, PlacedSquare, Selection, Snapshot, Stage, TapError};
