//! A game as a room sees it, where moves arrive as text.

use game_trait::{GameState, LiveGame, PlayAsError, Player, Stop, check_seat};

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

    fn play_text_as(
        &mut self,
        player: Player,
        text: &str,
    ) -> Result<Move, PlayAsError<MoveTextError>> {
        check_seat(player, self.turn())?;
        let mv =
            text.parse().map_err(|error| PlayAsError::Illegal(MoveTextError::Syntax(error)))?;
        let explained = |reason| self.position().reason_for_mover(mv, reason).into();
        self.check(mv).map_err(explained).map_err(PlayAsError::Illegal)?;
        self.play_unchecked(mv);
        Ok(mv)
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
