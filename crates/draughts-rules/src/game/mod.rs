//! [`Game`], a position with its history, undo, draws and declared endings, and the [`View`] of it
//! that a client or a bot is given.

mod clocks;
mod evaluation;
mod play;
mod ply;
mod view;

pub(crate) use clocks::Clocks;
use ply::{History, Ply};
pub use view::View;

use crate::board::{Color, Square};
use crate::moves::{Ending, IllegalMove, Move, MoveList};
use crate::position::Position;
use crate::rules::Rules;

/// A game for an application: a position with history, undo, draws and resignation.
///
/// Clones share their older history, so a clone and a move are cheap however long the game is.
///
/// ```
/// use draughts_rules::{Color, Ending, Game, Rules};
///
/// let mut game = Game::new(Rules::RUSSIAN);
/// game.play_text("c3-d4")?;
/// game.play_text("f6-e5")?;
/// assert_eq!(game.play_text("a3-b4").unwrap_err().to_string(), "a capture is forced: d4:f6");
/// game.undo();
/// game.resign(Color::Black)?;
/// assert_eq!(game.ending(), Some(Ending::Resignation(Color::Black)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    clocks: Clocks,
    history: History,
    /// An ending that the position alone does not show.
    stopped: Option<Ending>,
}

game_support::game_methods!();

impl Game {
    /// A game from the opening position.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::new(rules))
    }

    /// A game from any position. A drawn ending is counted from there.
    pub fn from_position(position: Position) -> Self {
        let clocks = Clocks::starting_at(&position);
        let mut game = Self { position, clocks, history: History::new(), stopped: None };
        game.stopped = game.automatic_draw();
        game
    }

    /// Plays `mv` if it is legal.
    ///
    /// # Errors
    /// As [`check`](Self::check). Nothing has changed.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        game_trait::GameState::play(self, mv)
    }

    /// Takes back the last move, and any ending with it. `None`, and no change, if there is none.
    ///
    /// [`reopen`](Self::reopen) takes back only an ending.
    pub fn undo(&mut self) -> Option<Move> {
        let Ply { before, mv, clocks } = self.history.pop()?;
        (self.position, self.clocks, self.stopped) = (before, clocks, None);
        Some(mv)
    }

    /// Withdraws a resignation, timeout, agreement or abandonment, and keeps every move. `None`,
    /// and no change, if the game has not ended in such a way.
    pub fn reopen(&mut self) -> Option<Ending> {
        self.stopped.take_if(|ending| {
            !matches!(ending, Ending::Repetition | Ending::NoProgress | Ending::Endgame(_))
        })
    }

    /// The same game with only its last move, and the history that an automatic draw depends on.
    pub(crate) fn without_old_history(&self) -> Self {
        let draws = self.rules() != self.rules().with_automatic_draws(false);
        let needed =
            if draws { self.plies_without_progress().max(self.clocks.longest()) } else { 0 };
        Self { history: self.history.last(needed.max(1)), ..*self }
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}
