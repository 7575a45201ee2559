//! Moves with their notes and variations, held in a rules crate's own types.

mod notes;
mod tree;
mod walk;

use alloc::string::String;
use core::fmt::{Debug, Display};

use game_trait::{Excerpt, GameState};
pub use tree::{Misfit, Tree};
pub use walk::Walk;

use crate::syntax::{Doubt, Flaw, Place};

/// A move of the game that `A` is for.
pub type Move<A> = <<A as Api>::Position as GameState>::Move;

/// A note, with its text as a `T` and its variation as an `L`.
#[derive(Debug)]
#[expect(missing_docs, reason = "the public twin is documented")]
pub enum Note<T, L> {
    Strength(T),
    Glyph(u8),
    Comment(T),
    Variation(L),
}

/// The public types of one rules crate, and how to make them. `pdn_api!` implements it.
#[expect(missing_docs, reason = "each item only names or converts a public type")]
pub trait Api: Clone + Debug + Eq + 'static {
    /// Its `Display` is a FEN.
    type Position: GameState + Copy + Debug + Display + Eq;
    type MoveError: Debug;
    type Line: Clone + Debug + Eq;
    type Note: Clone + Debug + Eq;
    type ErrorKind: Debug;
    type WarningKind;
    type Warning: Clone + Debug;

    fn line(tree: Tree<Self>) -> Self::Line;
    fn tree(line: &Self::Line) -> &Tree<Self>;
    fn tree_mut(line: &mut Self::Line) -> &mut Tree<Self>;
    fn note(note: Note<String, Tree<Self>>) -> Self::Note;
    fn view(note: &Self::Note) -> Note<&str, &Self::Line>;
    fn flaw(flaw: Flaw) -> Self::ErrorKind;
    fn doubt(doubt: Doubt) -> Self::WarningKind;
    fn variation_cut(text: Excerpt, reason: Self::MoveError) -> Self::WarningKind;
    fn warning(place: Place, kind: Self::WarningKind) -> Self::Warning;
}

/// The position after a legal move.
#[inline]
pub(crate) fn after<P: GameState>(mut position: P, mv: P::Move) -> P {
    position.play_unchecked(mv);
    position
}
