//! What a client or a bot is given.

use core::hash::{Hash, Hasher};

use game_support::seated;
use game_trait::{Observe, Outcome, Player, Random, Turn, Viewer};

use super::Game;
use crate::piece::Color;
use crate::position::{BoardPosition, Draws};

/// A game or a position as one viewer sees it.
///
/// A board has no secrets. A view holds the position, the last move, and every ply that an
/// automatic draw depends on, so a bot can see one coming.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View<P: BoardPosition> {
    viewer: Viewer,
    pub(crate) recent: Game<P>,
}

impl<P: BoardPosition> View<P> {
    /// Whose view it is.
    pub const fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// The rules that the game is played under.
    pub fn rules(&self) -> P::Rules {
        self.recent.rules()
    }

    /// The game as far back as the view goes.
    pub const fn recent(&self) -> &Game<P> {
        &self.recent
    }

    /// The last move played. A position's view has none.
    pub fn last_move(&self) -> Option<P::Move> {
        self.recent.last_move()
    }

    /// The current position.
    pub const fn position(&self) -> &P {
        self.recent.position()
    }

    /// Who is to move, or how the game came out.
    pub fn turn(&self) -> Turn {
        self.recent.turn()
    }

    /// Whose turn it is. `None` once the game has ended.
    pub fn player_to_move(&self) -> Option<Player> {
        self.turn().player()
    }

    /// How the game came out, if it has ended.
    pub fn outcome(&self) -> Option<Outcome> {
        self.turn().outcome()
    }

    /// Why the game ended, if it has.
    pub fn ending(&self) -> Option<P::Ending> {
        self.recent.ending()
    }

    /// The viewer's legal moves. Empty unless it is the viewer's turn.
    pub fn legal_moves(&self) -> P::Moves {
        if !self.is_viewers_turn() {
            return P::Moves::default();
        }
        self.recent.legal_moves()
    }

    /// Whether the game waits for a move from the viewer.
    pub fn is_viewers_turn(&self) -> bool {
        self.player_to_move().map(Viewer::Player) == Some(self.viewer)
    }
}

impl<P: BoardPosition> Hash for View<P> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.viewer, self.position(), self.last_move(), self.ending()).hash(state);
    }
}

impl<P: BoardPosition> Game<P> {
    /// What `viewer` sees. A player who has no seat sees what a spectator does.
    pub fn view(&self, viewer: Viewer) -> View<P> {
        let needed =
            self.history.now.draws.plies_that_count(self.position(), self.plies_without_progress());
        let history = self.history.since(self.ply().saturating_sub(needed.max(1)));
        let recent = Self { history, stopped: self.stopped };
        View { viewer: seated(viewer, Color::ALL.len()), recent }
    }
}

impl<P: BoardPosition> Observe for Game<P> {
    type View = View<P>;

    fn view(&self, viewer: Viewer) -> View<P> {
        self.view(viewer)
    }

    fn viewer(view: &View<P>) -> Viewer {
        view.viewer()
    }

    fn is_viewers_turn(view: &View<P>) -> bool {
        view.is_viewers_turn()
    }

    fn determinize(view: &View<P>, _: &mut (impl Random + ?Sized)) -> Self {
        view.recent.clone()
    }
}
