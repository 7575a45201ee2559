//! Playing a move, and the position as a [`GameState`].

use core::convert::Infallible;

use game_trait::{GameState, Random, Turn};

use super::Position;
use crate::board::Color;
use crate::moves::{IllegalMove, Move, MoveList};
use crate::rules::Captures;

impl Position {
    /// Plays `mv` if it is legal.
    ///
    /// # Errors
    /// As [`check`](Self::check). Nothing has changed.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        GameState::play(self, mv)
    }

    /// The position after the legal move `mv`.
    #[inline]
    pub(crate) fn after(mut self, mv: Move) -> Self {
        self.apply(mv);
        self
    }

    /// Plays the legal move `mv`. It writes only the fields that change: copying a whole position
    /// straight after writing its fields makes the processor wait for those writes.
    #[inline]
    fn apply(&mut self, mv: Move) {
        let change = mv.unpack();
        if self.rules.captures() == Captures::Huffing {
            if change.is_huff() {
                (self.board, self.huffable) = (self.board.without(change.captured), 0);
                return;
            }
            self.huffable =
                if mv.is_capture() { 0 } else { change.carry(self.board.capturers(self.side)) };
        }
        (self.board, self.side) = (self.board.after(change), !self.side);
    }
}

impl GameState for Position {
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
        Color::ALL.len()
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        self.count_without_listing()
    }

    #[inline]
    fn play_unchecked(&mut self, mv: Move) {
        self.apply(mv);
    }

    fn resolve(&mut self, chance: Infallible) -> Result<(), IllegalMove> {
        match chance {}
    }

    #[inline]
    fn random_move(&self, random: &mut (impl Random + ?Sized)) -> Option<Move> {
        self.draw_without_listing(random)
    }

    #[inline(always)]
    fn for_each_successor(&self, visit: impl FnMut(&Self)) {
        self.visit_successors(visit);
    }
}
