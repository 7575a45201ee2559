//! What a card does to the marbles, or why it cannot. Listing and playing never ask it.

use game_trait::Player;

use super::travel::{Heading, Traveller};
use crate::board::{Board, Cell, Marble};
use crate::cards::Card;
use crate::moves::{Action, Event, IllegalMove, Move, SPLIT_STEPS};
use crate::position::state::Position;
use crate::rules::{Rules, Traffic};

impl Position {
    /// The board after `mover` uses `card` in this way. Whose turn it is does not come into it.
    pub(super) fn judge(
        &self,
        mover: Player,
        card: Card,
        action: Action,
    ) -> Result<Board, IllegalMove> {
        self.judge_and_report(mover, card, action, |_| {})
    }

    /// As [`judge`](Self::judge), and calls `report` with what happens on the way.
    pub(super) fn judge_and_report(
        &self,
        mover: Player,
        card: Card,
        action: Action,
        report: impl FnMut(Event),
    ) -> Result<Board, IllegalMove> {
        self.rules.misuse(Move::pack(card, action)).map_or(Ok(()), Err)?;
        let mut referee = Referee { board: self.board, rules: self.rules, mover, report };
        match action {
            Action::Field => referee.field()?,
            Action::Forward { from, steps } => referee.forward(card, from, steps)?,
            Action::Backward { from, steps } => referee.backward(from, steps)?,
            Action::Split { first, steps, second } => referee.split(first, steps, second)?,
            Action::Swap { own, other } => referee.swap(own, other)?,
            Action::Burn => {
                let player =
                    self.next_to_burn(self.rules, mover).ok_or(IllegalMove::NothingToBurn)?;
                (referee.report)(Event::BurnDue { player });
            }
            Action::Discard | Action::Fold => {}
        }
        Ok(referee.board)
    }
}

struct Referee<F> {
    board: Board,
    rules: Rules,
    mover: Player,
    report: F,
}

impl<F: FnMut(Event)> Referee<F> {
    /// It can change between the parts of a split.
    fn color(&self) -> Player {
        self.board.color_moved_by(self.mover, self.rules)
    }

    fn marble_on(&self, cell: Cell) -> Result<Marble, IllegalMove> {
        let own = Marble { owner: self.color(), cell };
        let other = || Some(Marble { owner: self.board.owner_of(cell)?, cell });
        self.board.holds(own).then_some(own).or_else(other).ok_or(IllegalMove::NoMarble(cell))
    }

    fn own_marble_on(&self, cell: Cell) -> Result<Marble, IllegalMove> {
        let marble = self.marble_on(cell)?;
        if marble.owner == self.color() {
            Ok(marble)
        } else {
            Err(IllegalMove::NotYourMarble(cell))
        }
    }

    fn kill(&mut self, cell: Cell) {
        if let Some(owner) = self.board.owner_of(cell) {
            (self.report)(Event::Killed(Marble { owner, cell }));
            self.board.kill(cell.bit());
        }
    }

    fn field(&mut self) -> Result<(), IllegalMove> {
        let marble = Marble { owner: self.color(), cell: self.rules.base_of(self.color()) };
        if !self.board.has_marble_at_home(marble.owner) {
            return Err(IllegalMove::HomeEmpty);
        }
        if self.board.holds(marble) {
            return Err(IllegalMove::BaseTaken(marble.cell));
        }
        (self.report)(Event::Fielded(marble));
        self.kill(marble.cell);
        self.board.land(marble);
        Ok(())
    }

    fn forward(&mut self, card: Card, from: Cell, steps: u8) -> Result<(), IllegalMove> {
        let (marble, rules, uses) = (self.marble_on(from)?, self.rules, self.rules.uses());
        let heading = match marble.owner {
            owner if owner == self.color() => Heading::Forward,
            _ if !uses.push.contains(card) => return Err(IllegalMove::NotYourMarble(from)),
            owner if from == rules.base_of(owner) => return Err(IllegalMove::OnOwnBase(from)),
            owner if rules.push_turns_in(self.mover, owner) => Heading::Forward,
            _ => Heading::PastBranch,
        };
        let traffic =
            if uses.sweep.contains(card) { rules.sweep_traffic() } else { rules.traffic() };
        self.travel(marble, traffic, heading, steps).map(|_| ())
    }

    fn backward(&mut self, from: Cell, steps: u8) -> Result<(), IllegalMove> {
        let marble = self.own_marble_on(from)?;
        let moved = self.travel(marble, self.rules.traffic(), Heading::Backward, steps)?;
        self.check_order(marble, moved.cell)
    }

    fn advance_own(&mut self, from: Cell, steps: u8) -> Result<Marble, IllegalMove> {
        self.travel(self.own_marble_on(from)?, self.rules.traffic(), Heading::Forward, steps)
    }

    /// Moves `marble`, and returns it on its new cell.
    fn travel(
        &mut self,
        marble: Marble,
        traffic: Traffic,
        heading: Heading,
        steps: u8,
    ) -> Result<Marble, IllegalMove> {
        let traveller = Traveller { board: &self.board, rules: self.rules, traffic, marble };
        let way = traveller.travel(heading, steps)?;
        (self.report)(Event::Moved { owner: marble.owner, path: way.path() });
        let first_kill = if traffic.sweeps { 1 } else { steps };
        for step in first_kill..steps + 1 {
            self.kill(way.cell(step));
        }
        self.board.shift(marble, way.end());
        Ok(Marble { cell: way.end(), ..marble })
    }

    fn check_order(&self, marble: Marble, to: Cell) -> Result<(), IllegalMove> {
        if self.rules.keeps_order()
            && marble.owner == self.color()
            && let Some(other) = self.board.reordered_with(self.rules, marble, to)
        {
            return Err(IllegalMove::ChangesOrder { from: marble.cell, other });
        }
        Ok(())
    }

    fn split(&mut self, first: Cell, steps: u8, second: Cell) -> Result<(), IllegalMove> {
        let moved = self.advance_own(first, steps)?;
        if self.board.is_won(self.rules) {
            return Err(IllegalMove::SplitEndsGame);
        }
        if moved == (Marble { owner: self.color(), cell: second }) {
            return Err(IllegalMove::SplitSameMarble(second));
        }
        self.advance_own(second, SPLIT_STEPS - steps).map(|_| ())
    }

    fn swap(&mut self, own: Cell, other: Cell) -> Result<(), IllegalMove> {
        if let Some(safe) = [own, other].into_iter().find(|cell| cell.is_safe()) {
            return Err(IllegalMove::InSafeZone(safe));
        }
        let needs_own = self.rules.swapping().needs_own;
        let first = if needs_own { self.own_marble_on(own)? } else { self.marble_on(own)? };
        let second = self.marble_on(other)?;
        if first.owner == second.owner {
            return Err(IllegalMove::SwapSameColor(other));
        }
        self.check_swappable(first)?;
        self.check_swappable(second)?;
        self.check_order(first, other)?;
        self.check_order(second, own)?;
        (self.report)(Event::Swapped(first, second));
        self.board.swap(first, second);
        Ok(())
    }

    fn check_swappable(&self, Marble { owner, cell }: Marble) -> Result<(), IllegalMove> {
        let swapping = self.rules.swapping();
        if self.board.protected(self.rules) & cell.bit() != 0 {
            Err(IllegalMove::SwapProtected(cell))
        } else if swapping.spares_partner && self.rules.partner_of(self.color()) == Some(owner) {
            Err(IllegalMove::SwapPartner(cell))
        } else if owner != self.color() && swapping.spared_cells & cell.bit() != 0 {
            Err(IllegalMove::SwapOffBase(cell))
        } else {
            Ok(())
        }
    }
}
