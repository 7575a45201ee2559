//! Listing legal moves.
//!
//! There are two generators. [`standard`] works on bit masks, and knows the standard cards on any
//! track. [`sifted`] puts every candidate to the referee, and so serves the other house rules
//! without knowing any of them.

mod lane;
mod sifted;
mod standard;

use game_trait::Player;

use crate::{Action, HouseRule, Move, MoveList, Phase, Position, Rules};

impl Position {
    /// Every legal move. Cards that do the same are listed once, under the first suit held.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.list_into(&mut moves);
        moves
    }

    pub(crate) fn list_into(&self, moves: &mut MoveList) {
        if self.rules.is_standard() {
            self.list_under(self.rules.known_standard(), moves, standard::list_plays);
        } else {
            self.list_under_house_rules(moves);
        }
    }

    #[inline(never)]
    fn list_under_house_rules(&self, moves: &mut MoveList) {
        if self.rules.has_switches() {
            self.list_under(self.rules, moves, sifted::list_plays);
        } else {
            self.list_under(self.rules, moves, standard::list_plays);
        }
    }

    #[inline(always)]
    fn list_under(
        &self,
        rules: Rules,
        moves: &mut MoveList,
        list_plays: impl Fn(&Self, Rules, Player, &mut MoveList),
    ) {
        let mover = match self.phase {
            _ if self.board.is_won(rules) => return,
            Phase::Deal => return,
            Phase::Burn(mover) => mover,
            Phase::Play(mover) => {
                list_plays(self, rules, mover, moves);
                if moves.is_empty() && rules.has(HouseRule::Fold) {
                    moves.push(Move::FOLD);
                }
                mover
            }
        };
        if moves.is_empty() {
            for card in rules.listed_cards(self.hand(mover)) {
                moves.push(Move::pack(card, Action::Discard));
            }
        }
    }
}
