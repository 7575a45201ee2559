//! Playing a move that is known to be legal.

use game_trait::Player;

use super::state::{Phase, Position};
use crate::board::{Board, Cell, Marble};
use crate::cards::CardSet;
use crate::moves::{Action, Move, SPLIT_STEPS};
use crate::rules::{PUSH_STEPS, Rules, SWEEP_STEPS, Traffic};

impl Position {
    #[inline]
    pub(crate) fn apply(&mut self, mv: Move) {
        match self.rules.as_standard_four() {
            Some(rules) => self.apply_under(rules, mv),
            None => self.apply_at_any_table(mv),
        }
    }

    #[inline(never)]
    fn apply_at_any_table(&mut self, mv: Move) {
        { self.rules }.specialized(
            #[inline(always)]
            |rules| self.apply_under(rules, mv),
        );
    }

    #[inline(always)]
    pub(super) fn apply_under(&mut self, rules: Rules, mv: Move) {
        let (Phase::Play(mover) | Phase::Burn(mover)) = self.phase else { return };
        // Half of all moves go forward. Asking for that first spares them decoding the other kinds.
        match mv.as_forward() {
            Some((from, steps)) => self.board.apply_forward(rules, mover, from, steps),
            None => self.board.apply(rules, mover, mv.action()),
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
    #[inline]
    fn next_holder(&self, rules: Rules, player: Player) -> Option<Player> {
        let holds_a_card = |player: &Player| !self.hands[player.index() % 4].is_empty();
        if rules.folds() {
            rules.round_after(player).find(holds_a_card)
        } else {
            // Hands run out in turn, so if the next is empty, all are.
            Some(rules.next_after(player)).filter(holds_a_card)
        }
    }

    /// Who would have to burn a card for `mover`.
    #[inline]
    pub(crate) fn next_to_burn(&self, rules: Rules, mover: Player) -> Option<Player> {
        self.next_holder(rules, mover).filter(|&next| next != mover)
    }
}

impl Board {
    #[inline(always)]
    fn apply(&mut self, rules: Rules, mover: Player, action: Action) {
        let (color, traffic) = (self.color_moved_by(mover, rules), rules.traffic());
        let own = |cell| Marble { owner: color, cell };
        let anyones =
            |board: &Self, cell| Marble { owner: board.owner_of(cell).unwrap_or(color), cell };
        match action {
            Action::Field => self.land(own(rules.base_of(color))),
            Action::Backward { from, steps } => {
                self.shift(own(from), rules.track.behind(from, steps))
            }
            Action::Split { first, steps, second } => {
                self.advance(rules, traffic, own(first), steps);
                let second = Marble { owner: self.color_moved_by(mover, rules), cell: second };
                self.advance(rules, traffic, second, SPLIT_STEPS - steps);
            }
            Action::Swap { own: first, other } => {
                let first =
                    if rules.swapping().needs_own { own(first) } else { anyones(self, first) };
                self.swap(first, anyones(self, other));
            }
            Action::Forward { .. } | Action::Burn | Action::Discard | Action::Fold => {}
        }
    }

    #[inline(always)]
    fn apply_forward(&mut self, rules: Rules, mover: Player, from: Cell, steps: u8) {
        let (color, uses) = (self.color_moved_by(mover, rules), rules.uses());
        let mut marble = Marble { owner: color, cell: from };
        let to = match steps {
            PUSH_STEPS if !uses.push.is_empty() && !self.holds(marble) => {
                marble.owner = self.owner_of(from).unwrap_or(color);
                if rules.push_turns_in(color, marble.owner) {
                    self.landing(rules, rules.traffic(), marble, steps)
                } else {
                    rules.track.ahead(from, steps)
                }
            }
            SWEEP_STEPS if !uses.sweep.is_empty() => {
                let to = self.landing(rules, rules.sweep_traffic(), marble, steps);
                let last_on_track = if to.is_safe() { rules.branch_of(color) } else { to };
                let track_steps = rules.track.distance(from, last_on_track).min(steps);
                self.kill(rules.track.cells_ahead(from, track_steps));
                to
            }
            _ => self.landing(rules, rules.traffic(), marble, steps),
        };
        self.shift(marble, to);
    }

    /// Moves `marble` forward, and returns the cell where it lands.
    #[inline(always)]
    pub(super) fn advance(
        &mut self,
        rules: Rules,
        traffic: Traffic,
        marble: Marble,
        steps: u8,
    ) -> Cell {
        let to = self.landing(rules, traffic, marble, steps);
        self.shift(marble, to);
        to
    }

    /// Where `marble` ends after `steps` forward. It turns into its safe zone, unless there is no
    /// room and it may start another lap.
    #[inline(always)]
    fn landing(&self, rules: Rules, traffic: Traffic, marble: Marble, steps: u8) -> Cell {
        let from = marble.cell;
        if from.is_safe() {
            return Cell(from.0 + steps);
        }
        let inside = u32::from(steps)
            .saturating_sub(rules.track.steps_to_branch(from, rules.base_of(marble.owner)));
        let room = || self.entry_walls(rules, traffic, marble).trailing_zeros();
        if inside == 0 || (traffic.laps() && inside > room()) {
            rules.track.ahead(from, steps)
        } else {
            Cell(Cell::FIRST_SAFE - 1 + inside as u8)
        }
    }
}
