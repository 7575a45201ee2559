//! A position as one player can weigh it: marbles in running order, and hands as chances.

use arrayvec::ArrayVec;
use jackaroo_rules::{CardSet, Cell, HouseRule, Phase, Player, Position, Reach};

use super::inputs::ONE;

pub(super) const MAX_PLAYERS: usize = 4;
pub(super) const MARBLES_EACH: usize = 4;
/// How many cards the next deal is taken to bring.
const USUAL_DEAL: usize = 4;

/// The steps forward from one cell to another, on a track of `lap` cells.
pub(crate) fn steps(from: i32, to: i32, lap: i32) -> i32 {
    if to < from { to - from + lap } else { to - from }
}

/// A marble on the track.
pub(super) struct Runner {
    pub(super) cell: i32,
    pub(super) to_branch: i32,
    pub(super) reach: Reach,
}

/// One player's marbles.
#[derive(Default)]
pub(super) struct Color {
    pub(super) runners: ArrayVec<Runner, MARBLES_EACH>,
    /// The safe cells that are taken, with `s1` as bit 0.
    pub(super) zone: usize,
    pub(super) safe: usize,
    /// The cards that move a marble deeper into the safe zone.
    pub(super) tidying: CardSet,
    pub(super) base: i32,
    pub(super) branch: i32,
}

impl Color {
    pub(super) fn fill(&mut self, position: &Position, owner: Player) {
        let number = |cell: Option<Cell>| cell.and_then(Cell::track_number).map_or(0, i32::from);
        let (rules, lap) = (position.rules(), position.rules().track_length() as i32);
        (self.base, self.branch) = (number(rules.base(owner)), number(rules.branch(owner)));
        for depth in position.marbles(owner).filter_map(Cell::safe_number) {
            self.zone |= 1 << (depth - 1);
            self.safe += 1;
        }
        for reach in position.reaches(owner) {
            if let Some(cell) = reach.cell.track_number().map(i32::from) {
                self.runners.push(Runner { cell, to_branch: steps(cell, self.branch, lap), reach });
            } else {
                self.tidying |= reach.forward(1..=3);
            }
        }
    }

    pub(super) fn at_home(&self) -> usize {
        MARBLES_EACH - self.runners.len() - self.safe
    }

    /// How far into the safe zone a marble can go.
    pub(super) fn room(&self) -> i32 {
        (self.zone | 1 << MARBLES_EACH).trailing_zeros() as i32
    }
}

/// How well a hand is known.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sight {
    Known,
    Hidden,
    OneHidden,
    /// It is empty, so the next deal counts.
    Undealt,
}

pub(super) const SIGHTS: usize = 4;

/// Some cards out of a pool. A known hand is the whole of its pool.
pub(super) struct Hand {
    pub(super) sight: Sight,
    pub(super) pool: CardSet,
    pool_size: i32,
    size: i32,
}

impl Hand {
    /// What `viewer` knows of the cards that `player` will play next.
    pub(super) fn of(position: &Position, player: Player, viewer: Player) -> Self {
        let (held, unseen) = (position.hand(player), !position.fire_pile() - position.hand(viewer));
        let (sight, pool, size) = match held.len() {
            0 if position.draw_pile().is_empty() => (Sight::Undealt, CardSet::ALL, USUAL_DEAL),
            0 => (Sight::Undealt, unseen, USUAL_DEAL),
            size if player == viewer => (Sight::Known, held, size),
            1 => (Sight::OneHidden, unseen, 1),
            size => (Sight::Hidden, unseen, size),
        };
        Self { sight, pool, pool_size: pool.len() as i32, size: size as i32 }
    }

    /// The chance that it holds one of `cards`: exact for one hidden card, and close for more.
    pub(super) fn chance(&self, cards: CardSet) -> i32 {
        let wanted = cards & self.pool;
        if wanted.is_empty() || self.sight == Sight::Known {
            return ONE * i32::from(!wanted.is_empty());
        }
        let wanted = wanted.len() as i32;
        (2 * ONE * wanted * self.size / (2 * self.pool_size + wanted * (self.size - 1))).min(ONE)
    }
}

/// How many seats come before that of `player`, from the one who next plays on the board.
pub(crate) fn wait(position: &Position, player: Player) -> usize {
    let (last, passed) = match position.phase() {
        Phase::Play(next) => (next, 0),
        Phase::Burn(victim) => (victim, 1),
        _ => (position.dealer(), 1),
    };
    let (seats, goes_right) =
        (position.rules().player_count(), position.rules().has(HouseRule::PlayRight));
    let (from, to) = if goes_right { (player, last) } else { (last, player) };
    steps(passed, steps(from.number().into(), to.number().into(), seats as i32), seats as i32)
        as usize
}
