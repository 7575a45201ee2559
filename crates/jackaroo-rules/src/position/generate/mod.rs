//! Listing legal moves, with bit masks, at every table.
//!
//! `lane` works out the counts that each marble can go. `plays` matches those against the uses of
//! the cards held, with `forward`, `splits` and `swaps` for the uses that need more than a few lines.

mod forward;
mod lane;
mod plays;
mod reach;
mod splits;
mod swaps;

use super::state::{Phase, Position};
use crate::moves::{Action, Move, MoveList};
use crate::rules::Rules;
use plays::list_plays;
pub use reach::Reach;

impl Position {
    /// Every legal move. Cards that do the same are listed once, under the first suit held.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.list_into(&mut moves);
        moves
    }

    /// As [`legal_moves`](Self::legal_moves), in place of what `moves` held. It spares a hot loop
    /// the copy of the list that returning it costs.
    #[inline]
    pub fn legal_moves_into(&self, moves: &mut MoveList) {
        moves.clear();
        self.list_into(moves);
    }

    #[inline(never)]
    pub(crate) fn list_into(&self, moves: &mut MoveList) {
        self.rules.specialized(
            #[inline(always)]
            |rules| self.list_under(rules, moves),
        );
    }

    #[inline(always)]
    pub(super) fn list_under(&self, rules: Rules, moves: &mut MoveList) {
        let (Phase::Play(mover) | Phase::Burn(mover)) = self.phase else { return };
        if self.board.is_won(rules) {
            return;
        }
        let cards = rules.uses().listed_cards(self.hands[mover.index() % 4]);
        if let Phase::Play(_) = self.phase {
            list_plays(self, rules, mover, cards, moves);
            if moves.is_empty() && rules.folds() {
                moves.push(Move::FOLD);
            }
        }
        if moves.is_empty() {
            for card in cards {
                moves.push(Move::pack(card, Action::Discard));
            }
        }
    }
}
