//! The game as a [`GameState`].

use core::convert::Infallible;

use game_trait::{GameState, Random, Turn};

use super::Game;
use super::draws::{automatic_draw, plies_to_no_progress};
use super::ply::Ply;
use crate::moves::{Ending, IllegalMove, Move, MoveList};
use crate::position::Position;

impl Game {
    /// Each draw that is being counted down, and how many plies away it is.
    pub(super) fn counted_draws(&self) -> impl Iterator<Item = (Ending, usize)> {
        let left = plies_to_no_progress(self.rules(), self.plies_without_progress());
        left.map(|left| (Ending::NoProgress, left)).into_iter()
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

    #[inline]
    fn play_unchecked(&mut self, mv: Move) {
        /// A position takes four plies to recur, and must do so twice.
        const QUICKEST_DRAW: usize = 8;
        self.history.push(Ply { before: self.position, mv });
        self.position.play_unchecked(mv);
        let quiet_plies = self.plies_without_progress();
        if quiet_plies >= QUICKEST_DRAW {
            let draw = automatic_draw(self.rules(), quiet_plies, || self.occurrences());
            self.stopped = draw.filter(|_| self.position.has_moves());
        }
    }

    fn resolve(&mut self, chance: Infallible) -> Result<(), IllegalMove> {
        match chance {}
    }

    #[inline]
    fn random_move(&self, random: &mut (impl Random + ?Sized)) -> Option<Move> {
        self.live_position().ok()?.random_move(random)
    }
}
