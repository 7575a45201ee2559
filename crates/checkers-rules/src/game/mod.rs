//! [`Game`], a position with its history, undo, draws and declared endings, and the [`View`] of it
//! that a client or a bot is given. It needs an allocator.

mod archive;
mod evaluation;
mod history;
mod play;
mod ply;
mod shared_map;
mod view;

use game_trait::{GameState, Outcome, Turn};
use history::History;
use ply::Ply;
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

impl Game {
    /// A game from the opening position, with Black to move.
    pub const fn new(rules: Rules) -> Self {
        Self::from_position(Position::new(rules))
    }

    /// A game from any position.
    pub const fn from_position(position: Position) -> Self {
        Self { position, history: History::new(), stopped: None }
    }

    /// The current position. It does not know of a draw or a resignation.
    #[inline]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The position that the game began from.
    pub fn start(&self) -> &Position {
        self.history.plies().next().map_or(&self.position, |ply| &ply.before)
    }

    /// The rules that it is played under.
    pub const fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// How many moves have been played. A huff counts as one.
    #[inline]
    pub const fn ply(&self) -> usize {
        self.history.len()
    }

    /// The moves played, from the first.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + DoubleEndedIterator + Clone {
        self.history.plies().map(|ply| ply.mv)
    }

    /// The last move played.
    pub fn last_move(&self) -> Option<Move> {
        self.moves().next_back()
    }

    /// How many plies have gone by without a capture, a huff or a man's move.
    #[inline]
    pub fn plies_without_progress(&self) -> usize {
        self.history.quiet_plies()
    }

    /// How often the current position has occurred, counting this time.
    pub fn occurrences(&self) -> usize {
        1 + self.history.earlier_occurrences(&self.position)
    }

    /// Who is to move, or how the game came out.
    #[inline]
    pub fn turn(&self) -> Turn {
        self.stopped.map_or_else(|| self.position.turn(), |ending| Turn::Over(ending.outcome()))
    }

    /// How the game came out, if it has ended.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.turn().outcome()
    }

    /// Why the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.stopped.or_else(|| self.position.ending())
    }

    /// Every legal move. Empty once the game has ended.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        self.live_position().map_or_else(|_| MoveList::new(), Position::legal_moves)
    }

    /// Tells whether `mv` is legal.
    ///
    /// # Errors
    /// The first reason found why it is not.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        self.live_position()?.check(mv)
    }

    /// Tells whether a legal move starts on `square`.
    ///
    /// # Errors
    /// As [`Position::check_piece`].
    pub fn check_piece(&self, square: Square) -> Result<(), IllegalMove> {
        self.live_position()?.check_piece(square)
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

    /// Ends the game as a loss for `side`, on either side's turn.
    ///
    /// # Errors
    /// The game has already ended.
    pub fn resign(&mut self, side: Color) -> Result<(), IllegalMove> {
        self.declare(Ending::Resignation(side))
    }

    /// Ends the game as a loss on time for `side`. The caller keeps the clock.
    ///
    /// # Errors
    /// The game has already ended.
    pub fn time_out(&mut self, side: Color) -> Result<(), IllegalMove> {
        self.declare(Ending::Timeout(side))
    }

    /// Ends the game as a draw that both players accept.
    ///
    /// # Errors
    /// The game has already ended.
    pub fn agree_draw(&mut self) -> Result<(), IllegalMove> {
        self.declare(Ending::Agreement)
    }

    /// Ends the game with no result.
    ///
    /// # Errors
    /// The game has already ended.
    pub fn abandon(&mut self) -> Result<(), IllegalMove> {
        self.declare(Ending::Abandonment)
    }

    /// Ends the game by a decision from outside it: against `loser`, or with none as a draw.
    ///
    /// # Errors
    /// The game is already over.
    pub fn adjudicate(&mut self, loser: Option<Color>) -> Result<(), IllegalMove> {
        self.declare(Ending::Adjudication(loser))
    }

    fn declare(&mut self, ending: Ending) -> Result<(), IllegalMove> {
        if self.ending().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.stopped = Some(ending);
        Ok(())
    }

    /// The same game with only its last move, and the history that an automatic draw depends on.
    pub(crate) fn without_old_history(&self) -> Self {
        let draws = self.rules().repetition_draw() || self.rules().no_progress_draw();
        let history = if draws { self.history.since_progress() } else { self.history.last_only() };
        Self { history, ..*self }
    }

    /// The last move, with the position in which it was played.
    pub(crate) fn last_ply(&self) -> Option<&Ply> {
        self.history.plies().next_back()
    }

    #[inline]
    pub(crate) fn live_position(&self) -> Result<&Position, IllegalMove> {
        self.stopped.map_or(Ok(&self.position), |_| Err(IllegalMove::GameOver))
    }
}
