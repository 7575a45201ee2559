//! What each viewer may know.

use core::fmt::Debug;

use crate::{GameState, Random, Viewer};

/// A game that can be shown to one viewer without its secrets.
///
/// Give a client or a bot a view, never the state. In a game without secrets the view may be a
/// copy of the state.
///
/// ```
/// use game_trait::{Observe, Random};
///
/// /// Chooses a move knowing only what the player to move may know.
/// fn guess<G: Observe>(view: &G::View, random: &mut impl Random) -> Option<G::Move> {
///     G::determinize(view, random).random_move(random)
/// }
/// ```
pub trait Observe: GameState {
    /// All that one viewer may know.
    type View: Clone + PartialEq + Debug;

    /// What `viewer` sees.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// Draws a full state that would give this view, filling in the secrets at random.
    fn determinize(view: &Self::View, random: &mut (impl Random + ?Sized)) -> Self;
}
