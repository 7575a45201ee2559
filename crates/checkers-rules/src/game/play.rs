//! The game as a [`GameState`], and the draws that a move can bring about.

use core::convert::Infallible;

use game_trait::{GameState, Random, Turn};

use super::Game;
use super::ply::Ply;
use crate::moves::{Ending, IllegalMove, Move, MoveList};
use crate::position::Position;
use crate::rules::Rules;

impl Game {
    /// Each draw that is being counted down, and how many plies away it is.
    pub(super) fn counted_draws(&self) -> impl Iterator<Item = (Ending, usize)> {
        let left = Rules::NO_PROGRESS_PLIES.saturating_sub(self.plies_without_progress());
        self.rules().no_progress_draw().then_some((Ending::NoProgress, left)).into_iter()
    }

    fn automatic_draw(&self) -> Option<Ending> {
        let rules = self.rules();
        let draw = if rules.repetition_draw() && self.occurrences() >= 3 {
            Ending::Repetition
        } else if rules.no_progress_draw()
            && self.plies_without_progress() >= Rules::NO_PROGRESS_PLIES
        {
            Ending::NoProgress
        } else {
            return None;
        };
        // A win on the same ply comes first.
        self.position.has_moves().then_some(draw)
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
        if self.plies_without_progress() >= QUICKEST_DRAW {
            self.stopped = self.automatic_draw();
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
