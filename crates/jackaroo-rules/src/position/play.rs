//! Playing a move that is known to be legal.

use game_trait::Player;

use super::state::{Phase, Position};
use super::way::Way;
use crate::board::{Board, Marble};
use crate::cards::CardSet;
use crate::moves::{Action, MOST_STEPS, Move, SPLIT_STEPS};
use crate::rules::{HouseRule, PUSH_STEPS, Rules};

impl Position {
    #[inline(always)]
    pub(crate) fn apply(&mut self, mv: Move) {
        match self.rules.as_standard_four() {
            Some(rules) => self.apply_under(rules, mv),
            None => self.apply_at_other_tables(mv),
        }
    }

    #[inline(never)]
    fn apply_at_other_tables(&mut self, mv: Move) {
        match self.rules.as_standard() {
            Some(rules) => self.apply_under(rules, mv),
            None => self.apply_under(self.rules, mv),
        }
    }

    #[inline(always)]
    fn apply_under(&mut self, rules: Rules, mv: Move) {
        let (Phase::Play(mover) | Phase::Burn(mover)) = self.phase else { return };
        match mv.card().filter(|&card| rules.refereed_cards().contains(card)) {
            Some(card) => self.board = self.judge(mover, card, mv.action()).unwrap_or(self.board),
            None => self.board.apply_standard(rules, mover, mv.action()),
        }

        let hand = &mut self.hands[mover.index() % 4];
        match mv.card() {
            Some(card) => hand.remove(card),
            None => *hand = CardSet::EMPTY,
        }
        match self.next_holder(rules, mover) {
            Some(next) if matches!(mv.action(), Action::Burn) => self.phase = Phase::Burn(next),
            Some(next) => self.phase = Phase::Play(next),
            None if self.board.is_won(rules) => self.phase = Phase::Deal,
            None => self.end_round(),
        }
    }

    /// Whose turn follows that of `player`: the next who holds a card, or else `player` again.
    #[inline(always)]
    fn next_holder(&self, rules: Rules, player: Player) -> Option<Player> {
        let holds_a_card = |player: &Player| !self.hands[player.index() % 4].is_empty();
        if rules.has(HouseRule::Fold) {
            rules.round_from_left_of(player).find(holds_a_card)
        } else {
            // Hands run out in turn, so if the next is empty, all are.
            Some(rules.left_of(player)).filter(holds_a_card)
        }
    }

    /// Who would have to burn a card for `mover`.
    #[inline(always)]
    pub(crate) fn next_to_burn(&self, rules: Rules, mover: Player) -> Option<Player> {
        self.next_holder(rules, mover).filter(|&next| next != mover)
    }
}

impl Board {
    /// The referee's result for the standard cards, by arithmetic.
    #[inline(always)]
    fn apply_standard(&mut self, rules: Rules, mover: Player, action: Action) {
        let color = self.color_moved_by(mover, rules);
        let own = |cell| Marble { owner: color, cell };
        match action {
            Action::Field => self.land(own(rules.base_of(color))),
            Action::Forward { from, steps: PUSH_STEPS } if !self.holds(own(from)) => {
                let marble = Marble { owner: self.owner_of(from).unwrap_or(color), cell: from };
                if rules.push_turns_in(mover, marble.owner) {
                    self.advance(rules, marble, PUSH_STEPS);
                } else {
                    self.shift(marble, rules.track.ahead(from, PUSH_STEPS));
                }
            }
            Action::Forward { from, steps } => {
                if steps == MOST_STEPS {
                    self.kill(Way::turning_in(rules, own(from), steps).track_cells());
                }
                self.advance(rules, own(from), steps);
            }
            Action::Backward { from, steps } => {
                self.shift(own(from), rules.track.behind(from, steps))
            }
            Action::Split { first, steps, second } => {
                self.advance(rules, own(first), steps);
                let second = Marble { owner: self.color_moved_by(mover, rules), cell: second };
                self.advance(rules, second, SPLIT_STEPS - steps);
            }
            Action::Swap { own: cell, other } => {
                self.swap(
                    own(cell),
                    Marble { owner: self.owner_of(other).unwrap_or(color), cell: other },
                );
            }
            Action::Burn | Action::Discard | Action::Fold => {}
        }
    }

    /// Moves `marble` forward, turning in at its branch.
    #[inline(always)]
    fn advance(&mut self, rules: Rules, marble: Marble, steps: u8) {
        self.shift(marble, Way::turning_in(rules, marble, steps).end());
    }
}
