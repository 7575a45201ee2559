//! [`Game`], a position with its history, undo, draws and declared endings, and the [`View`] of it
//! that a client or a bot is given. It needs an allocator.

pub(crate) mod draws;
mod evaluation;
mod play;
mod ply;
mod view;

use game_trait::GameState;
use ply::{History, Ply};
pub use view::View;

use crate::board::{Color, Square};
use crate::moves::{Ending, IllegalMove, Move, MoveList};
use crate::position::Position;
use crate::rules::Rules;

/// A game for an application: a position with history, undo, draws and resignation.
///
/// Clones share their older history, so a clone and a move are cheap however long the game is.
/// A huff is a move of its own.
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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    position: Position,
    history: History,
    /// An ending that the position alone does not show.
    stopped: Option<Ending>,
}

game_support::game_methods!();

impl Game {
    /// A game from the opening position, with Black to move.
    pub const fn new(rules: Rules) -> Self {
        Self::from_position(Position::new(rules))
    }

    /// A game from any position.
    pub const fn from_position(position: Position) -> Self {
        Self { position, history: History::new(), stopped: None }
    }

    /// Plays `mv` if it is legal.
    ///
    /// # Errors
    /// As [`check`](Self::check). Nothing has changed.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        GameState::play(self, mv)
    }

    /// Takes back the last move, and any ending with it. `None`, and no change, if there is none.
    ///
    /// A huff is a move of its own. [`reopen`](Self::reopen) takes back only an ending.
    pub fn undo(&mut self) -> Option<Move> {
        let Ply { before, mv } = self.history.pop()?;
        (self.position, self.stopped) = (before, None);
        Some(mv)
    }

    /// Withdraws a resignation, timeout, agreement or abandonment, and keeps every move. `None`,
    /// and no change, if the game has not ended in such a way.
    pub fn reopen(&mut self) -> Option<Ending> {
        self.stopped.take_if(|ending| !matches!(ending, Ending::Repetition | Ending::NoProgress))
    }

    /// The same game with only its last move, and the history that an automatic draw depends on.
    pub(crate) fn without_old_history(&self) -> Self {
        let draws = self.rules().repetition_draw() || self.rules().no_progress_draw();
        let needed = if draws { self.plies_without_progress() } else { 0 };
        Self { history: self.history.last(needed.max(1)), ..*self }
    }
}
