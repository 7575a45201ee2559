//! Playing a move that is given as text.

use game_trait::GameState;
#[cfg(feature = "alloc")]
use game_trait::{PlayAsError, Player};

use super::moves::ParseMoveError;
use crate::moves::{IllegalMove, Move};
use crate::position::Position;

impl Position {
    /// The legal move that `text` means.
    ///
    /// # Errors
    /// The text is not a move, or the move is illegal.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveTextError> {
        let mv = text.parse()?;
        self.check(mv)?;
        Ok(mv)
    }

    /// Plays the move that `text` means for whoever is to move, and returns it. A server should use
    /// `Game::play_text_as`.
    ///
    /// # Errors
    /// As [`parse_move`](Self::parse_move). Nothing has changed.
    pub fn play_text(&mut self, text: &str) -> Result<Move, MoveTextError> {
        self.parse_move(text).inspect(|&mv| self.play_unchecked(mv))
    }
}

#[cfg(feature = "alloc")]
impl crate::game::Game {
    /// The legal move that `text` means.
    ///
    /// # Errors
    /// The text is not a move, or the move is illegal.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveTextError> {
        self.live_position().ok_or(IllegalMove::GameOver)?.parse_move(text)
    }

    /// Plays the move that `text` means for whoever is to move, and returns it. A server should use
    /// [`play_text_as`](Self::play_text_as).
    ///
    /// # Errors
    /// As [`parse_move`](Self::parse_move). Nothing has changed.
    pub fn play_text(&mut self, text: &str) -> Result<Move, MoveTextError> {
        self.parse_move(text).inspect(|&mv| self.play_unchecked(mv))
    }

    /// Plays a text that came from `player`, as a server must, and returns the move.
    ///
    /// The seat is checked before the text is read, so the error is safe to send back to `player`.
    ///
    /// # Errors
    /// It is not this player's turn, or as [`parse_move`](Self::parse_move). Nothing has changed.
    pub fn play_text_as(
        &mut self,
        player: Player,
        text: &str,
    ) -> Result<Move, PlayAsError<MoveTextError>> {
        game_trait::LiveGame::play_text_as(self, player, text)
    }
}

/// Why a text is not a legal move here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum MoveTextError {
    /// It is not a move in any position.
    #[error("{0}")]
    Syntax(#[from] ParseMoveError),
    /// It is a move, but not a legal one.
    #[error("{0}")]
    Illegal(#[from] IllegalMove),
}
