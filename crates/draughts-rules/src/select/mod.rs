//! What an interface needs: building a move one click at a time, and a snapshot of all that a
//! screen draws.

mod clicks;
mod snapshot;

pub use snapshot::{MoveEffects, PlacedPiece, PlacedSquare, Snapshot};
