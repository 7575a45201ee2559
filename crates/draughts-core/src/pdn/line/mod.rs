//! Moves with their notes and variations.

mod moves;
mod note;
mod notes;
mod walk;

use game_trait::GameState;
pub use moves::Line;
pub use note::{Note, NoteError};
pub use walk::Walk;

/// The position after a legal move.
#[inline]
pub(crate) fn after<P: GameState>(mut position: P, mv: P::Move) -> P {
    position.play_unchecked(mv);
    position
}
