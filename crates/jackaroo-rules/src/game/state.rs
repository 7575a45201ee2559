//! A game with its history.

use alloc::vec::Vec;

use game_trait::{GameState, Outcome, Player, Team, Turn, Viewer};

use super::history::{History, Step};
use super::view::View;
use crate::cards::Deal;
use crate::moves::{Ending, IllegalMove, Move, MoveList};
use crate::position::Position;
use crate::rules::Rules;

/// A game for an application: a position with history, undo, events and resignation.
///
/// It holds every hand. Send a player a [`view`](Self::view) and [`events`](Self::events).
///
/// ```
/// use jackaroo_rules::{Game, Rules, SeededRandom, Turn};
///
/// let (mut game, mut random) = (Game::new(Rules::default()), SeededRandom::new(7));
/// while game.ply() < 40 {
///     match game.turn() {
///         Turn::Chance => _ = game.deal(&mut random)?,
///         _ => game.play(game.legal_moves()[0])?,
///     }
/// }
/// assert_eq!(game.last_move(), game.undo());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    pub(super) position: Position,
    pub(super) history: History,
    /// Deals that were undone, with the next one last.
    pub(crate) set_aside: Vec<Deal>,
    /// An ending that the position alone does not show.
    pub(crate) stopped: Option<Ending>,
}

impl Game {
    /// A new game, with the first deal due.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::new(rules))
    }

    /// A game from any position.
    pub const fn from_position(position: Position) -> Self {
        Self { position, history: History::new(position), set_aside: Vec::new(), stopped: None }
    }

    /// The current position. It does not know of a resignation.
    #[inline]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The position that the game began from.
    pub const fn start(&self) -> &Position {
        &self.history.start
    }

    /// The rules that it is played under.
    pub const fn rules(&self) -> Rules {
        self.position.rules
    }

    /// How many moves have been played. Deals are not counted.
    #[inline]
    pub const fn ply(&self) -> usize {
        self.history.moves.len()
    }

    /// The moves played, from the first.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + DoubleEndedIterator + Clone {
        self.history.moves.iter().copied()
    }

    /// The last move played.
    pub fn last_move(&self) -> Option<Move> {
        self.moves().next_back()
    }

    /// The position in which the move after `ply` others was played.
    pub(crate) fn position_before_move(&self, ply: usize) -> Option<Position> {
        (ply < self.ply()).then(|| self.history.position_at(ply, true))?
    }

    /// The deals and the moves, from the first. They show every hand.
    pub fn steps(&self) -> impl Iterator<Item = Step> + Clone {
        self.history.steps_around(0).2
    }

    /// What `viewer` sees. A player who has no seat at this table sees what a spectator does.
    pub fn view(&self, viewer: Viewer) -> View {
        View { stopped: self.stopped, past: self.history.past(), ..self.position.view(viewer) }
    }

    /// Who is to move, or that a deal is due, or how the game came out.
    #[inline]
    pub fn turn(&self) -> Turn {
        self.outcome().map_or_else(|| self.position.turn(), Turn::Over)
    }

    /// Whose turn it is. `None` once the game has ended, or while a deal is due.
    pub fn player_to_move(&self) -> Option<Player> {
        self.turn().player()
    }

    /// How the game came out, if it has ended.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending().map(|ending| ending.outcome(self.rules()))
    }

    /// Why the game ended, if it has.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        self.stopped.or_else(|| self.position.ending())
    }

    /// Every legal move. Empty when a deal is due, and once the game has ended.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        self.live_position().map_or_else(MoveList::new, Position::legal_moves)
    }

    /// Tells whether `mv` is legal.
    ///
    /// # Errors
    /// As [`Position::check`].
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        self.live_position().ok_or(IllegalMove::GameOver)?.check(mv)
    }

    /// Plays `mv` if it is legal. A server should use [`GameState::play_as`].
    ///
    /// # Errors
    /// As [`check`](Self::check). Nothing has changed.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        GameState::play(self, mv)
    }

    /// Takes back the last move, and any ending with it. `None`, and no change, if there is none.
    ///
    /// A deal that followed the move is set aside. When its turn comes again the same cards are
    /// handed out at once, with no [`Turn::Chance`], so an undo cannot be used to fish for a hand.
    /// [`reopen`](Self::reopen) takes back only an ending.
    pub fn undo(&mut self) -> Option<Move> {
        let (mv, deal) = self.history.pop()?;
        self.set_aside.extend(deal);
        (self.position, self.stopped) = (self.history.position_at(self.ply(), true)?, None);
        Some(mv)
    }

    #[inline]
    pub(crate) fn live_position(&self) -> Option<&Position> {
        self.stopped.is_none().then_some(&self.position)
    }

    /// As [`Position::evaluate`].
    #[inline]
    pub fn evaluate(&self, team: Team) -> i32 {
        self.position().evaluate(team)
    }
}
