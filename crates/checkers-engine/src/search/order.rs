//! Which move to try first.

use alloc::{vec, vec::Vec};

use arrayvec::ArrayVec;
use checkers_rules::{Move, Position};

/// More than any position has.
const MAX_MOVES: usize = 128;
/// A side, whether the piece is a king, where it starts, and one of four directions.
const KINDS: usize = 2 * 2 * 32 * 4;
const MAX_MERIT: i32 = 8192;

/// A move, told apart from others only as far as [`History`] does.
#[derive(Clone, Copy, Default)]
pub(super) struct Kind(u16);

impl Kind {
    #[inline]
    pub(super) fn of(position: &Position, mv: Move) -> Self {
        let (from, to) = (mv.from(), mv.to());
        let piece = 2 * position.side_to_move() as u16 + u16::from(position.kings().contains(from));
        let direction = 2 * u16::from(to > from) + u16::from(to.column() > from.column());
        Self((piece * 32 + from.index() as u16) * 4 + direction)
    }

    #[inline]
    const fn index(self) -> usize {
        self.0 as usize % KINDS
    }
}

/// How well each kind of move has done: in general, and after each other kind.
#[derive(Clone)]
pub(super) struct History {
    alone: [i16; KINDS],
    /// The two sides' kinds differ, so replies and follow-ups share this without meeting.
    after: Vec<[i16; KINDS]>,
}

/// The two moves that led to a position.
type Context = [Kind; 2];

impl History {
    pub(super) fn new() -> Self {
        Self { alone: [0; KINDS], after: vec![[0; KINDS]; KINDS] }
    }

    #[inline]
    pub(super) fn merit(&self, context: Context, kind: Kind) -> i32 {
        let after = |earlier: Kind| i32::from(self.after[earlier.index()][kind.index()]);
        i32::from(self.alone[kind.index()]) + after(context[0]) + after(context[1])
    }

    /// Notes that `refutation` was good enough, and that the moves `tried` before it were not.
    #[inline]
    pub(super) fn learn(
        &mut self,
        context: Context,
        position: &Position,
        depth: i32,
        refutation: Move,
        tried: &[Move],
    ) {
        let bonus = 120 * depth.min(10);
        self.reward(context, Kind::of(position, refutation), bonus);
        for &mv in tried {
            self.reward(context, Kind::of(position, mv), -bonus);
        }
    }

    /// Moves a merit by `bonus`, and by less the nearer it is to its limit.
    #[inline]
    fn reward(&mut self, context: Context, kind: Kind, bonus: i32) {
        let nudge = |merit: &mut i16| {
            *merit += (bonus - i32::from(*merit) * bonus.abs() / MAX_MERIT) as i16;
        };
        nudge(&mut self.alone[kind.index()]);
        for earlier in context {
            nudge(&mut self.after[earlier.index()][kind.index()]);
        }
    }
}

/// Hands out the places of a list's moves, best first. Most nodes need only the transposition
/// table's move, so the others are not ranked until that has been tried.
pub(super) struct Picker {
    first: usize,
    picked: usize,
    /// A rank in the high bits, and a place in the low eight.
    ranked: ArrayVec<i32, MAX_MOVES>,
}

impl Picker {
    #[inline]
    pub(super) fn new(first: Option<u8>) -> Self {
        Self { first: first.map_or(usize::MAX, usize::from), picked: 0, ranked: ArrayVec::new() }
    }

    #[inline]
    pub(super) fn next(&mut self, moves: &[Move], rank: impl Fn(Move) -> i32) -> Option<usize> {
        let has_first = self.first < moves.len();
        self.picked += 1;
        if has_first && self.picked == 1 {
            return Some(self.first);
        }
        if self.picked == 1 + usize::from(has_first) {
            for (place, &mv) in moves.iter().enumerate().filter(|&(place, _)| place != self.first) {
                self.ranked.push(rank(mv) << 8 | place as i32);
            }
        }
        let mut best = self.ranked.pop()?;
        for other in &mut self.ranked {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        Some(best as usize % 256)
    }
}

/// Ranks the captures that take most above every step.
#[inline]
pub(super) fn booty(position: &Position, mv: Move) -> i32 {
    let taken = mv.captured();
    if taken.is_empty() {
        return 0;
    }
    (3 * taken.len() + (taken & position.kings()).len()) as i32 * 2 * MAX_MERIT
}
