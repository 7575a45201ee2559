//! What each viewer may know.

use core::fmt::Debug;

use crate::{GameState, Random, SeededRandom, Viewer};

/// A game that can be shown to one viewer without its secrets.
///
/// Give a client or a bot a view, never the state. In a game without secrets the view may be a
/// copy of the state and its viewer, `(Self, Viewer)`.
///
/// ```
/// use game_trait::{Observe, Random};
///
/// /// Chooses a move knowing only what the player to move may know.
/// fn guess<G: Observe>(view: &G::View, random: &mut impl Random) -> Option<G::Move> {
///     G::is_viewers_turn(view).then(|| G::determinize(view, random).random_move(random))?
/// }
/// ```
pub trait Observe: GameState {
    /// All that one viewer may know.
    type View: Clone + PartialEq + Debug;

    /// What `viewer` sees.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// Whose view this is.
    fn viewer(view: &Self::View) -> Viewer;

    /// Whether the game waits for a move from the viewer.
    fn is_viewers_turn(view: &Self::View) -> bool {
        let turn = Self::determinize(view, &mut SeededRandom::new(0)).turn();
        turn.player().map(Viewer::Player) == Some(Self::viewer(view))
    }

    /// Draws a full state that would give this view, filling in the secrets at random.
    fn determinize(view: &Self::View, random: &mut (impl Random + ?Sized)) -> Self;
}
