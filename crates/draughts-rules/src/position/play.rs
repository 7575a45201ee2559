//! Playing a move.

use core::convert::Infallible;

use game_trait::{GameState, Random, Turn};

use super::{Position, Streak};
use crate::board::{Bits, Color, Square, Word};
use crate::moves::{Change, IllegalMove, Move, MoveList, SearchMove};
use crate::rules::Definition;

impl Position {
    /// Plays `mv` if it is legal.
    ///
    /// # Errors
    /// As [`check`](Self::check). Nothing has changed.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        GameState::play(self, mv)
    }

    /// Whether the legal move `mv` makes a king.
    #[inline]
    pub fn crowns(&self, mv: Move) -> bool {
        let change = self.change(&mv);
        self.kings & change.from == 0 && self.after(&mv).kings & change.to != 0
    }

    /// Whether the legal move `mv` is a king's step, or a Turkish man's step sideways.
    #[inline]
    pub(crate) fn is_quiet(&self, mv: Move) -> bool {
        !mv.is_capture() && self.can_step_back(mv.from(), mv.to())
    }

    /// Whether the legal move `mv` can be reversed, and so is no progress.
    #[inline]
    pub fn is_quiet_search_move(&self, mv: SearchMove) -> bool {
        !mv.is_capture() && self.can_step_back(mv.from(), mv.to())
    }

    #[inline]
    fn can_step_back(&self, from: Square, to: Square) -> bool {
        // Only squares that are side by side on a rank have neighbouring bits.
        self.kings >> from.place() & 1 != 0 || from.place().abs_diff(to.place()) == 1
    }

    #[inline]
    pub(crate) fn change(&self, mv: &Move) -> Change<Bits> {
        mv.change(self.definition(), self.side, self.kings)
    }

    /// The legal move `mv` without its path.
    #[inline]
    pub fn search_move(&self, mv: Move) -> SearchMove {
        SearchMove::new(mv.variant(), self.change(&mv))
    }

    /// The legal move, with its path, that `mv` stands for. `None` if `mv` is not legal here.
    pub fn move_of(&self, mv: SearchMove) -> Option<Move> {
        let mut moves = MoveList::default();
        self.legal_moves_into(&mut moves);
        moves.iter().copied().find(|&listed| self.search_move(listed) == mv)
    }

    /// The same pieces, with the other side to move.
    #[inline]
    pub(crate) fn passed(&self) -> Self {
        Self { us: self.them, them: self.us, side: !self.side, ..*self }
    }

    /// Becomes the position after `change`. It must have the rules and the side to move already.
    ///
    /// `game` and `side` are those of `before`. The generator has them as constants.
    #[inline(always)]
    pub(crate) fn set_after<W: Word>(
        &mut self,
        before: &Self,
        game: &Definition,
        side: Color,
        change: Change<W>,
    ) -> &Self {
        let Change { from, to, captured, as_king } = change;
        let [us, them, kings] = [before.us, before.them, before.kings].map(W::narrow);
        let crowned = if as_king { to } else { to & W::narrow(game.board.far_row(side)) };
        self.us = (them & !captured).into();
        self.them = (us & !from | to).into();
        self.kings = (kings & !(from | captured) | crowned).into();
        if game.max_king_steps.is_some() && kings.any() {
            self.streaks = before.streaks;
            let last = core::mem::take(&mut self.streaks[side as usize]);
            if as_king && !captured.any() {
                let earlier = if last.place == from.place() { last.steps } else { 0 };
                let steps = earlier.saturating_add(1);
                self.streaks[side as usize] = Streak { place: to.place(), steps };
            }
            self.forget_idle_streaks();
        }
        self
    }

    /// Drops the count of a king that is gone, or whose side has no men and so no limit.
    pub(crate) fn forget_idle_streaks(&mut self) {
        for color in Color::ALL {
            let pieces = self.bits_of(color);
            let streak = &mut self.streaks[color as usize];
            if pieces & !self.kings == 0 || pieces & self.kings & 1 << streak.place == 0 {
                *streak = Streak::NONE;
            }
        }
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

    #[inline]
    fn count_moves(&self) -> usize {
        self.count_without_listing()
    }

    #[inline]
    fn play_unchecked(&mut self, mv: Move) {
        // Another game's move could put a piece off the board.
        if mv.variant() == self.variant() {
            *self = self.after(&mv);
        }
    }

    fn resolve(&mut self, chance: Infallible) -> Result<(), IllegalMove> {
        match chance {}
    }

    #[inline]
    fn random_move(&self, random: &mut (impl Random + ?Sized)) -> Option<Move> {
        self.pick_move(&mut |count| random.below(count))
    }

    #[inline]
    fn for_each_successor(&self, visit: impl FnMut(&Self)) {
        self.visit_successors(visit);
    }
}
