//! Listing legal moves, with bit masks, at every table.
//!
//! `lane` works out the counts that each marble can go. `plays` matches those against the uses of
//! the cards held, with `forward`, `splits` and `swaps` for the uses that need more than a few lines.

mod forward;
mod lane;
mod plays;
mod splits;
mod swaps;

use super::state::{Phase, Position};
use crate::moves::{Action, Move, MoveList};
use crate::rules::{Kind, Mode, Rules};
use plays::list_plays;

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

    /// The one generator is compiled for four players in each mode, for the other standard tables,
    /// and for the rest, so that the standard tables do not pay for the options. The
    /// `inline(always)` in this folder make that happen: `benches/instructions` rises without them.
    #[inline]
    pub(crate) fn list_into(&self, moves: &mut MoveList) {
        if self.rules.kind == Kind::FourNormal {
            self.list_for_four::<false>(moves);
        } else if self.rules.kind == Kind::FourComplex {
            self.list_for_four::<true>(moves);
        } else {
            self.list_at_other_tables(moves);
        }
    }

    #[inline(never)]
    fn list_for_four<const COMPLEX: bool>(&self, moves: &mut MoveList) {
        self.list_under(
            Rules::standard(4, if COMPLEX { Mode::Complex } else { Mode::Normal }),
            moves,
        );
    }

    #[inline(never)]
    fn list_at_other_tables(&self, moves: &mut MoveList) {
        match self.rules.kind {
            Kind::FewerPlayers => self.list_under(self.rules.without_options(), moves),
            _ => self.list_under(self.rules, moves),
        }
    }

    #[inline(always)]
    fn list_under(&self, rules: Rules, moves: &mut MoveList) {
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
