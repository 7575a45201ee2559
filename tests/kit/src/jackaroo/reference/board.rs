//! Moving one marble.

use super::{Blockade, Board, Jack, Place};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gait {
    Forward,
    Backward,
    /// Forward, killing every marble on the way.
    Sweep,
    /// Forward, past the marble's own branch.
    Push,
}

impl Board {
    pub fn colour_on(&self, cell: usize) -> Option<usize> {
        (0..4).find(|&colour| self.marbles[colour].contains(&Place::Track(cell)))
    }

    pub fn is_finished(&self, colour: usize) -> bool {
        self.marbles[colour].iter().all(|place| matches!(place, Place::Safe(_)))
    }

    pub fn winning_teams(&self) -> Vec<usize> {
        let players = 0..self.rules.players;
        let has_won = |&team: &usize| {
            players
                .clone()
                .all(|player| self.rules.team(player) != team || self.is_finished(player))
        };
        (0..if self.rules.has_partners() { 2 } else { self.rules.players })
            .filter(has_won)
            .collect()
    }

    /// The colour that "your marbles" means for a player.
    pub fn colour_played_by(&self, player: usize) -> usize {
        if self.rules.has_partners() && self.is_finished(player) {
            (player + 2) % 4
        } else {
            player
        }
    }

    pub fn is_protected(&self, cell: usize) -> bool {
        let Some(colour) = self.colour_on(cell) else { return false };
        let behind = self.colour_on((cell + self.rules.track - 1) % self.rules.track);
        cell == self.rules.base(colour)
            || match self.rules.blockade {
                Blockade::SameColour => behind == Some(colour),
                Blockade::Any => behind.is_some(),
                Blockade::Off => false,
            }
    }

    pub fn shift(&mut self, colour: usize, from: Place, to: Place) {
        let marble = self.marbles[colour].iter().position(|&place| place == from).unwrap();
        self.marbles[colour][marble] = to;
        self.marbles[colour].sort();
    }

    pub(super) fn field(&self, colour: usize) -> Option<Self> {
        let base = self.rules.base(colour);
        if !self.marbles[colour].contains(&Place::Home) || self.colour_on(base) == Some(colour) {
            return None;
        }
        let mut after = *self;
        if let Some(victim) = self.colour_on(base) {
            after.shift(victim, Place::Track(base), Place::Home);
        }
        after.shift(colour, Place::Home, Place::Track(base));
        Some(after)
    }

    /// The board after whoever moves `own` swaps the marbles on two cells.
    pub(super) fn swap(&self, own: usize, first: usize, second: usize) -> Option<Self> {
        let (rules, colours) = (self.rules, [self.colour_on(first)?, self.colour_on(second)?]);
        if colours[0] == colours[1] || (colours[0] != own && rules.jack != Jack::Any) {
            return None;
        }
        let mut after = *self;
        for (colour, from, to) in [(colours[0], first, second), (colours[1], second, first)] {
            let on_a_base = (0..rules.players).any(|seat| rules.base(seat) == from);
            let is_barred = if colour == own {
                self.breaks_order(own, Place::Track(from), Place::Track(to))
            } else {
                (rules.no_base_swap && on_a_base)
                    || (rules.jack == Jack::Rivals && rules.team(colour) == rules.team(own))
            };
            if is_barred || self.is_protected(from) {
                return None;
            }
            after.shift(colour, Place::Track(from), Place::Track(to));
        }
        Some(after)
    }

    /// Whether `keep-order` forbids a marble to go from one place to another.
    fn breaks_order(&self, colour: usize, from: Place, to: Place) -> bool {
        let leads = |one, other| self.steps_to_go(colour, one) < self.steps_to_go(colour, other);
        let mut others = self.marbles[colour].into_iter().filter(|&other| other != from);
        self.rules.keep_order && others.any(|other| leads(from, other) != leads(to, other))
    }

    /// The board after a marble's move, and where the marble ends.
    pub(super) fn walk(
        &self,
        colour: usize,
        from: Place,
        steps: usize,
        gait: Gait,
    ) -> Option<(Self, Place)> {
        let may_lap = self.rules.lap && matches!(from, Place::Track(_));
        let path = match self.path(colour, from, steps, gait) {
            None if may_lap => self.path(colour, from, steps, Gait::Push)?,
            path => path?,
        };
        let to = path[steps - 1];
        let (mut after, mut passed) = (*self, 0);
        for place in path {
            let Place::Track(cell) = place else { continue };
            let Some(met) = self.colour_on(cell) else { continue };
            let kills = place == to || gait == Gait::Sweep;
            let allowed = match (met == colour, kills) {
                (true, true) if gait == Gait::Sweep => self.rules.king_kills_own,
                (true, true) => self.rules.kill_own,
                (true, false) => self.rules.pass_own,
                (false, true) => cell != self.rules.base(colour),
                (false, false) => true,
            };
            if !allowed || self.is_protected(cell) {
                return None;
            }
            if kills {
                after.shift(met, place, Place::Home);
            } else {
                passed += 1;
            }
        }
        let reorders = gait == Gait::Backward && after.breaks_order(colour, from, to);
        if reorders || (self.rules.pass_one && passed > 1) {
            return None;
        }
        after.shift(colour, from, to);
        Some((after, to))
    }

    /// The places after `from`, or nothing if the safe zone is shut or has no room.
    fn path(&self, colour: usize, from: Place, steps: usize, gait: Gait) -> Option<Vec<Place>> {
        let track = self.rules.track;
        let mut path = Vec::with_capacity(steps);
        let mut place = from;
        for _ in 0..steps {
            place = match (place, gait) {
                (Place::Home | Place::Safe(4), _) | (Place::Safe(_), Gait::Backward) => {
                    return None;
                }
                (Place::Safe(depth), _) => Place::Safe(depth + 1),
                (Place::Track(cell), Gait::Backward) => Place::Track((cell + track - 1) % track),
                (Place::Track(cell), Gait::Forward | Gait::Sweep)
                    if cell == self.rules.branch_cell(colour) =>
                {
                    let is_barred = place != from && self.colour_on(cell).is_some();
                    if self.rules.shut_gate && gait != Gait::Sweep && is_barred {
                        return None;
                    }
                    Place::Safe(1)
                }
                (Place::Track(cell), _) => Place::Track((cell + 1) % track),
            };
            if matches!(place, Place::Safe(_)) && self.marbles[colour].contains(&place) {
                return None;
            }
            path.push(place);
        }
        Some(path)
    }

    /// The steps forward from a place to `s4`.
    pub(super) fn steps_to_go(&self, colour: usize, place: Place) -> usize {
        let track = self.rules.track;
        match place {
            Place::Track(cell) => (self.rules.branch_cell(colour) + track - cell) % track + 4,
            Place::Safe(depth) => 4 - depth,
            Place::Home => usize::MAX,
        }
    }
}
