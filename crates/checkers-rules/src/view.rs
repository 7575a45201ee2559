//! What a client or a bot is given.

use game_trait::{Outcome, Turn, Viewer};

use crate::{Diagram, Ending, Game, MoveList, Position};

/// A [`Game`] or a [`Position`] as one viewer sees it.
///
/// Checkers has no secrets. A view holds the position and as much of the history as a draw depends
/// on, so a bot can see one coming: the plies since the last capture, huff or man's move, or none
/// where both automatic draws are off.
///
/// ```
/// use checkers_rules::{Color, Game};
///
/// let game = Game::default();
/// assert_eq!(game.view(Color::Black.into()).legal_moves().len(), 7);
/// assert!(game.view(Color::White.into()).legal_moves().is_empty());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) viewer: Viewer,
    pub(crate) recent: Game,
}

impl View {
    /// Whose view it is.
    pub const fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// The current position.
    pub const fn position(&self) -> &Position {
        self.recent.position()
    }

    /// Who is to move, or how the game came out.
    pub fn turn(&self) -> Turn {
        self.recent.turn()
    }

    /// How the game came out, if it has ended.
    pub fn outcome(&self) -> Option<Outcome> {
        self.turn().outcome()
    }

    /// Why the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.recent.ending()
    }

    /// The viewer's legal moves. Empty unless it is the viewer's turn.
    pub fn legal_moves(&self) -> MoveList {
        if self.is_viewers_turn() { self.recent.legal_moves() } else { MoveList::new() }
    }

    /// The board as text.
    pub fn diagram(&self) -> Diagram {
        self.recent.diagram().last_move(None)
    }

    fn is_viewers_turn(&self) -> bool {
        self.turn().player().map(Viewer::Player) == Some(self.viewer)
    }
}

impl Game {
    /// What `viewer` sees.
    pub fn view(&self, viewer: Viewer) -> View {
        View { viewer, recent: self.without_old_history() }
    }
}

impl Position {
    /// What `viewer` sees.
    pub fn view(&self, viewer: Viewer) -> View {
        View { viewer, recent: Game::from_position(*self) }
    }
}

game_trait::__observe! {
    Game, |view, _random| view.recent.clone()
}

game_trait::__observe! {
    /// A position is quicker to search than a game, but does not see draws coming.
    Position, |view, _random| *view.position()
}
