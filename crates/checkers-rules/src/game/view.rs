//! What a client or a bot is given.

use core::hash::{Hash, Hasher};

use game_support::seated;
use game_trait::{Observe, Outcome, Random, Turn, Viewer};

use super::Game;
use crate::board::Color;
use crate::moves::{Ending, Move, MoveList};
use crate::position::Position;
use crate::rules::Rules;

/// A [`Game`] or a [`Position`] as one viewer sees it.
///
/// Checkers has no secrets. A view holds the position and the last move. Where an automatic draw is
/// on, it holds every ply since the last capture, huff or man's move, so a bot can see one coming.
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

    /// The rules that the game is played under.
    pub const fn rules(&self) -> Rules {
        self.recent.rules()
    }

    /// The last move played. A position's view has none.
    pub fn last_move(&self) -> Option<Move> {
        self.recent.last_move()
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

    fn new(viewer: Viewer, recent: Game) -> Self {
        Self { viewer: seated(viewer, Color::ALL.len()), recent }
    }

    fn is_viewers_turn(&self) -> bool {
        self.turn().player().map(Viewer::Player) == Some(self.viewer)
    }
}

impl Hash for View {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.viewer, self.position(), self.last_move(), self.ending()).hash(state);
    }
}

impl Game {
    /// What `viewer` sees. A player who has no seat sees what a spectator does.
    pub fn view(&self, viewer: Viewer) -> View {
        View::new(viewer, self.without_old_history())
    }
}

impl Position {
    /// What `viewer` sees. A player who has no seat sees what a spectator does.
    pub fn view(&self, viewer: Viewer) -> View {
        View::new(viewer, Game::from_position(*self))
    }
}

impl Observe for Game {
    type View = View;

    fn view(&self, viewer: Viewer) -> View {
        self.view(viewer)
    }

    fn viewer(view: &View) -> Viewer {
        view.viewer()
    }

    fn is_viewers_turn(view: &View) -> bool {
        view.is_viewers_turn()
    }

    fn determinize(view: &View, _random: &mut (impl Random + ?Sized)) -> Self {
        view.recent.clone()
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

    fn is_viewers_turn(view: &View) -> bool {
        view.is_viewers_turn()
    }

    fn determinize(view: &View, _random: &mut (impl Random + ?Sized)) -> Self {
        *view.position()
    }
}
