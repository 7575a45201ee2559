//! Playing a move.

use core::convert::Infallible;

use game_trait::{GameState, Turn};

use super::{Position, Streak};
use crate::board::{Bits, Color, Word};
use crate::moves::{Change, IllegalMove, Move, MoveList};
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
        let (from, to) = (mv.from(), mv.to());
        !mv.is_capture() && (self.kings & from.bit() != 0 || from.row() == to.row())
    }

    #[inline]
    pub(crate) fn change(&self, mv: &Move) -> Change<Bits> {
        mv.change(self.kings, self.board().far_row(self.side))
    }

    /// The position after the legal move `mv`.
    #[inline]
    pub(crate) fn after(&self, mv: &Move) -> Self {
        self.changed(self.definition(), self.side, self.change(mv))
    }

    /// `game` and `side` are this position's own. The generator has them as constants.
    #[inline(always)]
    pub(crate) fn changed<W: Word>(
        &self,
        game: &Definition,
        side: Color,
        change: Change<W>,
    ) -> Self {
        let Change { from, to, captured, as_king } = change;
        let [us, them, kings] = [self.us, self.them, self.kings].map(W::narrow);
        let crowned = if as_king { to } else { to & W::narrow(game.board.far_row(side)) };
        let mut next = Self {
            us: (them & !captured).into(),
            them: (us & !from | to).into(),
            kings: (kings & !(from | captured) | crowned).into(),
            streaks: [Streak::NONE; 2],
            side: !side,
            rules: self.rules,
        };
        if game.max_king_steps.is_some() && kings.any() {
            next.streaks[!side as usize] = self.streaks[!side as usize];
            if as_king && !captured.any() {
                let last = self.streaks[side as usize];
                let earlier = if last.place == from.place() { last.steps } else { 0 };
                let steps = earlier.saturating_add(1);
                next.streaks[side as usize] = Streak { place: to.place(), steps };
            }
            next.forget_idle_streaks();
        }
        next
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
    fn for_each_successor(&self, mut visit: impl FnMut(&Self)) {
        self.visit_successors(&mut visit);
    }
}
