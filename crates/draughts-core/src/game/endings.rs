//! How a game ends: by the rules, or because people declare it.

use game_trait::{Outcome, Player, Stop, Turn};

use super::Game;
use crate::ending::BoardEnding;
use crate::piece::Color;
use crate::position::{BoardPosition, Draws};

/// An automatic draw that is being counted down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(
    feature = "unstable-typescript",
    derive(tsify::Tsify),
    tsify(type_params = "E = Ending")
)]
pub struct NextDraw<E> {
    /// The ending that the game would have.
    pub ending: E,
    /// How many plies away it is.
    pub plies: usize,
}

impl<P: BoardPosition> Game<P> {
    /// Who is to move, or how the game came out.
    #[inline]
    pub fn turn(&self) -> Turn {
        self.stopped.map_or_else(|| self.position().turn(), |ending| Turn::Over(ending.outcome()))
    }

    /// Whose turn it is. `None` once the game has ended.
    pub fn player_to_move(&self) -> Option<Player> {
        self.turn().player()
    }

    /// How the game came out, if it has ended.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.turn().outcome()
    }

    /// Why the game ended, if it has.
    pub fn ending(&self) -> Option<P::Ending> {
        self.stopped.or_else(|| self.position().ending())
    }

    /// The draw that is nearest if no piece is taken and no man goes forward. Repetition is
    /// left out. `None` if the rules have no such draw, or the game has ended.
    pub fn next_draw(&self) -> Option<NextDraw<P::Ending>> {
        let draws =
            self.history.now.draws.counted_draws(self.position(), self.plies_without_progress());
        let (ending, plies) = draws.min_by_key(|&(_, plies)| plies)?;
        self.ending().is_none().then_some(NextDraw { ending, plies })
    }

    /// Ends the game as a loss for `side`, on either side's turn.
    ///
    /// # Errors
    /// The game has already ended.
    pub fn resign(&mut self, side: Color) -> Result<(), P::Error> {
        self.declare(Stop::Resignation(side.player()))
    }

    /// Ends the game as a loss on time for `side`. The caller keeps the clock.
    ///
    /// # Errors
    /// The game has already ended.
    pub fn time_out(&mut self, side: Color) -> Result<(), P::Error> {
        self.declare(Stop::Timeout(side.player()))
    }

    /// Ends the game as a draw that both players accept.
    ///
    /// # Errors
    /// The game has already ended.
    pub fn agree_draw(&mut self) -> Result<(), P::Error> {
        self.declare(Stop::Agreement)
    }

    /// Ends the game with no result.
    ///
    /// # Errors
    /// The game has already ended.
    pub fn abandon(&mut self) -> Result<(), P::Error> {
        self.declare(Stop::Abandonment)
    }

    /// Ends the game by a decision from outside it: against `loser`, or with none as a draw.
    ///
    /// # Errors
    /// The game has already ended.
    pub fn adjudicate(&mut self, loser: Option<Color>) -> Result<(), P::Error> {
        self.declare(Stop::Adjudication(loser.map(Color::player)))
    }

    /// Withdraws an ending that was declared, such as a resignation, and keeps every move. `None`,
    /// and no change, if the game has not ended in such a way.
    pub fn reopen(&mut self) -> Option<P::Ending> {
        self.stopped.take_if(|ending| ending.declared().is_some())
    }

    pub(crate) fn declare(&mut self, why: Stop) -> Result<(), P::Error> {
        if self.ending().is_some() {
            return Err(P::GAME_OVER);
        }
        self.stopped = P::Ending::declared_by(why);
        Ok(())
    }

    #[inline]
    pub(super) fn automatic_draw(&self) -> Option<P::Ending> {
        let (draws, quiet_plies) = (self.history.now.draws, self.plies_without_progress());
        draws.automatic_draw(self.position(), quiet_plies, || self.occurrences())
    }
}
