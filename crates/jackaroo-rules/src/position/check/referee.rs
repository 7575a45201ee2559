//! What a card does to the marbles, or why it cannot.

use game_trait::Player;

use super::travel::{Gait, Traveller};
use crate::board::{Board, Cell, Marble};
use crate::cards::{Card, Rank};
use crate::moves::{Action, Event, IllegalMove, SPLIT_STEPS};
use crate::position::state::Position;
use crate::rules::Rules;

impl Position {
    /// The board after `mover` uses `card` in this way. Whose turn it is does not come into it.
    pub(crate) fn judge(
        &self,
        mover: Player,
        card: Card,
        action: Action,
    ) -> Result<Board, IllegalMove> {
        self.judge_and_report(mover, card, action, |_| {})
    }

    /// As [`judge`](Self::judge), and calls `report` with what happens on the way.
    pub(crate) fn judge_and_report(
        &self,
        mover: Player,
        card: Card,
        action: Action,
        report: impl FnMut(Event),
    ) -> Result<Board, IllegalMove> {
        if !self.rules.allows(card, action) {
            return Err(IllegalMove::WrongUse(card));
        }
        let mut referee = Referee { board: self.board, rules: self.rules, mover, report };
        match action {
            Action::Field => referee.field()?,
            Action::Forward { from, steps } => referee.forward(card, from, steps)?,
            Action::Backward { from, steps } => {
                _ = referee.move_own(from, steps, Gait::Backward)?
            }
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
        let marble = self.marble_on(from)?;
        let gait = match marble.owner {
            owner if owner == self.color() && card.rank() == Rank::King => Gait::Sweep,
            owner if owner == self.color() => Gait::Forward,
            _ if !self.rules.pushes_with(card.rank()) => {
                return Err(IllegalMove::NotYourMarble(from));
            }
            owner if from == self.rules.base_of(owner) => return Err(IllegalMove::OnOwnBase(from)),
            owner if self.rules.push_turns_in(self.mover, owner) => Gait::Forward,
            _ => Gait::PastBranch,
        };
        self.travel(marble, steps, gait).map(|_| ())
    }

    fn move_own(&mut self, from: Cell, steps: u8, gait: Gait) -> Result<Marble, IllegalMove> {
        self.travel(self.own_marble_on(from)?, steps, gait)
    }

    /// Moves `marble`, and returns it on its new cell.
    fn travel(&mut self, marble: Marble, steps: u8, gait: Gait) -> Result<Marble, IllegalMove> {
        let way =
            Traveller { board: &self.board, rules: self.rules, marble, gait }.travel(steps)?;
        (self.report)(Event::Moved { owner: marble.owner, path: way.path() });
        let first_kill = if gait == Gait::Sweep { 1 } else { steps };
        for step in first_kill..steps + 1 {
            self.kill(way.cell(step));
        }
        self.board.shift(marble, way.end());
        Ok(Marble { cell: way.end(), ..marble })
    }

    fn split(&mut self, first: Cell, steps: u8, second: Cell) -> Result<(), IllegalMove> {
        let moved = self.move_own(first, steps, Gait::Forward)?;
        if self.board.is_won(self.rules) {
            return Err(IllegalMove::SplitEndsGame);
        }
        if moved == (Marble { owner: self.color(), cell: second }) {
            return Err(IllegalMove::SplitSameMarble(second));
        }
        self.move_own(second, SPLIT_STEPS - steps, Gait::Forward).map(|_| ())
    }

    fn swap(&mut self, own: Cell, other: Cell) -> Result<(), IllegalMove> {
        if let Some(safe) = [own, other].into_iter().find(|cell| cell.is_safe()) {
            return Err(IllegalMove::InSafeZone(safe));
        }
        let (first, second) = (self.own_marble_on(own)?, self.marble_on(other)?);
        if first.owner == second.owner {
            return Err(IllegalMove::SwapSameColor(other));
        }
        let protected = self.board.protected(self.rules);
        if let Some(cell) = [own, other].into_iter().find(|cell| protected & cell.bit() != 0) {
            return Err(IllegalMove::SwapProtected(cell));
        }
        (self.report)(Event::Swapped(first, second));
        self.board.swap(first, second);
        Ok(())
    }
}
