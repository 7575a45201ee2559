//! The game as a [`GameState`], and the draws that a move can bring about.

use core::convert::Infallible;

use game_trait::{GameState, Turn};

use super::Game;
use super::ply::Ply;
use crate::moves::{Ending, IllegalMove, Move, MoveList};
use crate::position::Position;
use crate::rules::Endgame;

impl Game {
    /// Each draw that is being counted down, and how many plies away it is.
    #[inline]
    pub(super) fn counted_draws(&self) -> impl Iterator<Item = (Ending, usize)> {
        let rules = self.rules();
        let limit = rules.variant().no_progress_plies().filter(|_| rules.no_progress_draw());
        let left = limit.map(|limit| limit.saturating_sub(self.plies_without_progress()));
        let endgames = self.clocks.running(&self.position);
        (left.map(|left| (Ending::NoProgress, left)).into_iter())
            .chain(endgames.map(|(endgame, left)| (Ending::Endgame(endgame), left)))
    }

    #[inline]
    pub(super) fn automatic_draw(&self) -> Option<Ending> {
        /// A position takes four plies to recur, and must do so twice.
        const QUICKEST_REPETITION: usize = 8;
        let repeats = self.rules().repetition_draw()
            && self.plies_without_progress() >= QUICKEST_REPETITION
            && self.occurrences() >= 3;
        let draw = match repeats {
            true => Ending::Repetition,
            false => self.counted_draws().find(|&(_, left)| left == 0)?.0,
        };
        let is_put_off =
            draw == Ending::Endgame(Endgame::OnePieceEach) && self.position.must_capture();
        // A win on the same ply comes first.
        (self.position.has_moves() && !is_put_off).then_some(draw)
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
        let crowned =
            self.position.kings & !before.kings != 0 && before.kings & mv.from().bit() == 0;
        self.clocks = self.clocks.advanced(&self.position, mv.is_capture() || crowned);
        self.stopped = self.automatic_draw();
    }

    fn resolve(&mut self, chance: Infallible) -> Result<(), IllegalMove> {
        match chance {}
    }
}
