//! The shared game and view, for this crate's position.

use game_trait::{Observe, Random, Viewer};

use crate::moves::Ending;
use crate::position::Position;

/// A game for an application: a position with history, undo, draws and resignation.
///
/// ```
/// use checkers_rules::{Color, Ending, Game, Rules};
///
/// let mut game = Game::new(Rules::TOURNAMENT);
/// game.play_text("11-15")?;
/// game.play_text("22-18")?;
/// assert_eq!(game.play_text("9-13").unwrap_err().to_string(), "a capture is forced: 15x22");
/// game.undo();
/// game.resign(Color::White)?;
/// assert_eq!(game.ending(), Some(Ending::Resignation(Color::White)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Game = draughts_core::Game<Position>;

/// A [`Game`] or a [`Position`] as one viewer sees it: the position, the last move, and every ply
/// that an automatic draw depends on, so a bot can see one coming.
///
/// ```
/// use checkers_rules::{Color, Game};
///
/// let game = Game::default();
/// assert_eq!(game.view(Color::Black.into()).legal_moves().len(), 7);
/// assert!(game.view(Color::White.into()).legal_moves().is_empty());
/// ```
pub type View = draughts_core::View<Position>;

/// An automatic draw that is being counted down.
pub type NextDraw = draughts_core::NextDraw<Ending>;

impl Position {
    /// What `viewer` sees. A player who has no seat sees what a spectator does.
    pub fn view(&self, viewer: Viewer) -> View {
        Game::from_position(*self).view(viewer)
    }
}

/// A position is quicker to search than a game, but does not see draws coming.
impl Observe for Position {
    type View = View;

    fn view(&self, viewer: Viewer) -> View {
        self.view(viewer)
    }

    fn viewer(view: &View) -> Viewer {
        view.viewer()
    }

    fn determinize(view: &View, _: &mut (impl Random + ?Sized)) -> Self {
        *view.position()
    }
}
