//! What a screen needs: building a move one click at a time, and a snapshot of all that is drawn,
//! for a client that does not have the rules.

mod clicks;
#[cfg(feature = "alloc")]
mod snapshot;

#[cfg(feature = "alloc")]
pub use snapshot::{MoveEffects, PlacedPiece, PlacedSquare, Snapshot};
