//! The game as a [`GameState`], and the draws that a move can bring about.

use core::convert::Infallible;

use game_trait::{GameState, Turn};

use super::Game;
use super::ply::Ply;
use crate::moves::{Ending, IllegalMove, Move, MoveList};
use crate::position::Position;

impl Game {
    pub(super) fn counted_draws(&self) -> impl Iterator<Item = (Ending, usize)> {
        self.clocks.counted_draws(&self.position, self.plies_without_progress())
    }

    #[inline]
    pub(super) fn automatic_draw(&self) -> Option<Ending> {
        let quiet_plies = self.plies_without_progress();
        self.clocks.automatic_draw(&self.position, quiet_plies, || self.occurrences())
    }
}

impl GameState for Game {
    type Move = Move;
    type Moves = MoveList;
    type Chance = Infallible;
    type Error = IllegalMove;

    #[inline]
    fn turn(&self) -> Turn {
        self.turn()
    }

    #[inline]
    fn legal_moves(&self) -> MoveList {
        self.legal_moves()
    }

    #[inline]
    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)
    }

    fn player_count(&self) -> usize {
        self.position.player_count()
    }

    fn count_moves(&self) -> usize {
        self.live_position().map_or(0, Position::count_moves)
    }

    /// The history keeps the path that is listed, as reading the game back would.
    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.live_position()?.listed(mv).map(|listed| self.play_unchecked(listed))
    }

    fn play_unchecked(&mut self, mv: Move) {
        let before = self.position;
        self.history.push(Ply { before, mv, clocks: self.clocks });
        self.position.play_unchecked(mv);
        self.clocks = self.clocks.after(&before, mv, &self.position);
        self.stopped = self.automatic_draw();
    }

    fn resolve(&mut self, chance: Infallible) -> Result<(), IllegalMove> {
        match chance {}
    }
}
