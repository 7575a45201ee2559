//! What a screen needs: building a move one tap at a time, and a snapshot of all that is drawn, for
//! a client that does not have the rules.

mod effects;
mod selection;
mod snapshot;

pub use effects::{MoveEffects, PlacedPiece, PlacedSquare};
pub use selection::{Selection, Stage, TapError};
pub use snapshot::Snapshot;
