//! What a screen needs: building a move one tap at a time, and a snapshot of all that is drawn,
//! for a client that does not have the rules.

#[cfg(feature = "alloc")]
mod move_effects;
mod refusal;
mod route;
mod selection;
#[cfg(feature = "alloc")]
mod snapshot;

pub use selection::Selection;
#[cfg(feature = "alloc")]
pub use {
    move_effects::{CardFace, MoveEffects, MoveKind, MovePart, PlacedCell, PlacedPiece},
    snapshot::{Seat, Snapshot},
};
