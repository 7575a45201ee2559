//! A game as a room sees it, where moves arrive as text.

use game_trait::{LiveGame, Stop};

use super::play::MoveTextError;
use crate::game::Game;
use crate::moves::Move;

impl LiveGame for Game {
    type TextError = MoveTextError;

    fn ply(&self) -> usize {
        self.ply()
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves()
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveTextError> {
        self.parse_move(text)
    }

    fn undo(&mut self) -> Option<Move> {
        self.undo()
    }

    fn stop_unchecked(&mut self, why: Stop) {
        _ = match why {
            Stop::Resignation(player) => self.resign(player),
            Stop::Timeout(player) => self.time_out(player),
            Stop::Abandonment => self.abandon(),
        };
    }
}
