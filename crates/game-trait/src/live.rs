//! What a whole game adds to a position: a past, and endings that are not on the board.

use core::{error::Error, fmt};

use crate::display::pad;
use crate::observe::Observe;
use crate::seat::Player;
use crate::state::{PlayAsError, check_seat};

/// A game as people play it: with its moves so far, undo, and resignation.
///
/// A room that is written against this trait serves every game.
///
/// ```
/// use game_trait::{LiveGame, Player};
///
/// /// Takes back moves until it is `player`'s turn again.
/// fn take_back<G: LiveGame>(game: &mut G, player: Player) {
///     while game.undo().is_some() && game.turn().player() != Some(player) {}
/// }
/// ```
pub trait LiveGame: Observe {
    /// Why a text is not a legal move.
    type TextError: Error + Send + Sync + 'static;

    /// How many moves have been played. Chance events are not counted.
    fn ply(&self) -> usize;

    /// The moves played, from the first.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// The legal move that `text` means.
    ///
    /// # Errors
    /// It means none. The reason may tell the mover's secrets, so give a stranger's text to
    /// [`play_text_as`](Self::play_text_as).
    fn parse_move(&self, text: &str) -> Result<Self::Move, Self::TextError>;

    /// Plays the move that `player` typed or sent, and returns it. As in
    /// [`play_as`](crate::GameState::play_as), the seat is checked first.
    ///
    /// # Errors
    /// It is not this player's turn, or the text is not a legal move. Nothing has changed.
    fn play_text_as(
        &mut self,
        player: Player,
        text: &str,
    ) -> Result<Self::Move, PlayAsError<Self::TextError>> {
        check_seat(player, self.turn())?;
        let mv = self.parse_move(text).map_err(PlayAsError::Illegal)?;
        self.play_unchecked(mv);
        Ok(mv)
    }

    /// Takes back the last move, and any ending with it. `None`, and no change, if there is none.
    ///
    /// A chance event that followed the move is kept, and happens again when it is next due.
    fn undo(&mut self) -> Option<Self::Move>;

    /// Ends the game by a resignation, a time-out or abandonment, on anyone's turn.
    ///
    /// # Errors
    /// The game has already ended, or the player has no seat. Nothing has changed.
    fn stop(&mut self, why: Stop) -> Result<(), StopError> {
        match why {
            _ if self.turn().outcome().is_some() => Err(StopError::GameOver),
            Stop::Resignation(player) | Stop::Timeout(player)
                if player.index() >= self.player_count() =>
            {
                Err(StopError::NoSuchPlayer(player))
            }
            _ => {
                self.stop_unchecked(why);
                Ok(())
            }
        }
    }

    /// Ends a game that [`stop`](Self::stop) has checked. Call that instead.
    fn stop_unchecked(&mut self, why: Stop);
}

/// An ending that someone declares.
// Stored data holds a variant's position in this list: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Stop {
    /// This player gives up.
    Resignation(Player),
    /// This player's time has run out. The caller keeps the clock.
    Timeout(Player),
    /// The game is given up with no result.
    Abandonment,
}

/// Why [`LiveGame::stop`] was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum StopError {
    /// The game has already ended.
    GameOver,
    /// This player has no seat.
    NoSuchPlayer(Player),
}

impl fmt::Display for StopError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.pad("the game is over"),
            Self::NoSuchPlayer(player) => pad(f, format_args!("there is no {player}")),
        }
    }
}
