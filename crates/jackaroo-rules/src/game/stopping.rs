//! The endings that are declared, and not reached on the board.

use game_trait::Player;

use super::state::Game;
use crate::moves::{Ending, IllegalMove};

impl Game {
    /// Withdraws a resignation, a timeout or an abandonment, and keeps every move. `None`,
    /// and no change, if the game has not ended in such a way.
    pub fn reopen(&mut self) -> Option<Ending> {
        self.stopped.take()
    }

    /// Ends the game as a loss for the team of `player`, on anyone's turn.
    ///
    /// # Errors
    /// The game has already ended, or there is no such player.
    pub fn resign(&mut self, player: Player) -> Result<(), IllegalMove> {
        self.declare(Ending::Resignation(player))
    }

    /// Ends the game as a loss on time for the team of `player`. The caller keeps the clock.
    ///
    /// # Errors
    /// The game has already ended, or there is no such player.
    pub fn time_out(&mut self, player: Player) -> Result<(), IllegalMove> {
        self.declare(Ending::Timeout(player))
    }

    /// Ends the game with no result.
    ///
    /// # Errors
    /// The game has already ended.
    pub fn abandon(&mut self) -> Result<(), IllegalMove> {
        self.declare(Ending::Abandonment)
    }

    /// Ends the game by one of the endings that are not on the board.
    pub(crate) fn declare(&mut self, ending: Ending) -> Result<(), IllegalMove> {
        match ending {
            _ if self.ending().is_some() => return Err(IllegalMove::GameOver),
            Ending::Resignation(player) | Ending::Timeout(player)
                if !self.rules().seats(player) =>
            {
                return Err(IllegalMove::NoSuchPlayer(player));
            }
            Ending::AllSafe(_) => {}
            _ => self.stopped = Some(ending),
        }
        Ok(())
    }
}
