//! Listing legal moves.
//!
//! There are two generators. [`standard`] works on bit masks, and knows how marbles ordinarily move
//! on any track. [`sifted`] puts every candidate to the referee, and so serves the cards that a house
//! rule changes, without knowing the rule.

mod hand;
mod lane;
mod sifted;
mod splits;
mod standard;

use super::state::{Phase, Position};
use crate::cards::CardSet;
use crate::moves::{Action, Move, MoveList};
use crate::rules::{HouseRule, Rules};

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
        match self.rules.as_standard_four() {
            Some(rules) => self.list_under(rules, moves),
            None => self.list_at_other_tables(moves),
        }
    }

    #[inline(never)]
    fn list_at_other_tables(&self, moves: &mut MoveList) {
        match self.rules.as_standard() {
            Some(rules) => self.list_under(rules, moves),
            None => self.list_under(self.rules, moves),
        }
    }

    #[inline(always)]
    fn list_under(&self, rules: Rules, moves: &mut MoveList) {
        let mover = match self.phase {
            _ if self.board.is_won(rules) => return,
            Phase::Deal => return,
            Phase::Burn(mover) => mover,
            Phase::Play(mover) => {
                let (hand, refereed) = (self.hands[mover.index() % 4], rules.refereed_cards());
                if refereed != CardSet::ALL {
                    standard::list_plays(self, rules, mover, hand - refereed, moves);
                }
                if !(hand & refereed).is_empty() {
                    sifted::list_plays(self, mover, hand & refereed, moves);
                }
                if moves.is_empty() && rules.has(HouseRule::Fold) {
                    moves.push(Move::FOLD);
                }
                mover
            }
        };
        if moves.is_empty() {
            for card in rules.listed_cards(self.hands[mover.index() % 4]) {
                moves.push(Move::pack(card, Action::Discard));
            }
        }
    }
}
