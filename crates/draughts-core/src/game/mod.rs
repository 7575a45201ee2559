//! [`Game`], a position with its history, undo, draws and declared endings, and the [`View`] of it
//! that a client or a bot is given.

mod endings;
mod evaluation;
mod history;
mod play;
mod view;

pub use endings::NextDraw;
use history::History;
pub use view::View;

use crate::position::BoardPosition;

/// A game for an application: a position with history, undo, draws and resignation.
///
/// A move and an undo cost the same however long the game is. A clone copies the whole history, so
/// a search plays and undoes, or copies the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<P: BoardPosition> {
    history: History<P>,
    /// An ending that the position alone does not show.
    stopped: Option<P::Ending>,
}

impl<P: BoardPosition> Game<P> {
    /// A game from the opening position.
    pub fn new(rules: P::Rules) -> Self {
        Self::from_position(P::new(rules))
    }

    /// A game from any position. A draw is counted from there.
    pub fn from_position(position: P) -> Self {
        let mut game = Self { history: History::new(position), stopped: None };
        game.stopped = game.automatic_draw();
        game
    }

    /// The current position. It does not know of a draw or a resignation.
    #[inline]
    pub const fn position(&self) -> &P {
        &self.history.now.position
    }

    /// The position that the game began from.
    pub fn start(&self) -> &P {
        self.plies().next().map_or(self.position(), |(before, _)| before)
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> P::Rules {
        self.position().rules()
    }

    /// How many moves have been played. A huff is a move of its own.
    #[inline]
    pub const fn ply(&self) -> usize {
        self.history.past.len()
    }

    /// The moves played, from the first.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = P::Move> + DoubleEndedIterator + Clone {
        self.plies().map(|(_, mv)| mv)
    }

    /// Each move played, with the position before it.
    pub fn plies(
        &self,
    ) -> impl ExactSizeIterator<Item = (&P, P::Move)> + DoubleEndedIterator + Clone {
        self.history.past.iter().map(|(before, mv)| (&before.position, *mv))
    }

    /// The last move played.
    pub fn last_move(&self) -> Option<P::Move> {
        self.moves().next_back()
    }

    /// How many plies have gone by since a piece was taken or a man went forward.
    #[inline]
    pub const fn plies_without_progress(&self) -> usize {
        self.history.now.run.plies as usize
    }

    /// How often the current position has occurred, counting this time.
    #[inline]
    pub const fn occurrences(&self) -> usize {
        self.history.now.run.repeats as usize + 1
    }

    /// What is being counted towards a draw, for a search that goes on counting.
    #[doc(hidden)]
    pub const fn draws(&self) -> P::Draws {
        self.history.now.draws
    }

    #[inline]
    pub(crate) fn live_position(&self) -> Result<&P, P::Error> {
        if self.stopped.is_none() { Ok(self.position()) } else { Err(P::GAME_OVER) }
    }
}

impl<P: BoardPosition> Default for Game<P> {
    fn default() -> Self {
        Self::from_position(P::default())
    }
}
