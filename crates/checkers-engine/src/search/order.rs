//! Which move to try first.

use alloc::{vec, vec::Vec};

use arrayvec::ArrayVec;

use crate::games::Searchable;

/// Few positions have more moves. Those beyond are tried last, as they were listed.
const MAX_RANKED: usize = 128;
const MAX_MERIT: i32 = 8192;

/// A move, told apart from others only as far as [`History`] does.
pub(super) type Kind = u16;
/// The two moves that led to a position.
type Context = [Kind; 2];

/// How well each kind of move has done: after each other kind, and in a last row, in general.
///
/// The two sides' kinds differ, so replies and follow-ups share the rows without meeting.
#[derive(Clone)]
pub(super) struct History {
    merits: Vec<i16>,
    kinds: usize,
}

impl History {
    pub(super) fn new(kinds: usize) -> Self {
        Self { merits: vec![0; (kinds + 1) * kinds], kinds }
    }

    #[inline]
    fn places(&self, context: Context, kind: Kind) -> [usize; 3] {
        [self.kinds, context[0].into(), context[1].into()]
            .map(|row| row * self.kinds + usize::from(kind))
    }

    #[inline]
    pub(super) fn merit(&self, context: Context, kind: Kind) -> i32 {
        self.places(context, kind).into_iter().map(|place| i32::from(self.merits[place])).sum()
    }

    /// Notes that `refutation` was good enough, and that the moves `tried` before it were not.
    #[inline]
    pub(super) fn learn(&mut self, context: Context, depth: i32, refutation: Kind, tried: &[Kind]) {
        let bonus = 120 * depth.min(10);
        self.reward(context, refutation, bonus);
        tried.iter().for_each(|&kind| self.reward(context, kind, -bonus));
    }

    /// Moves a merit by `bonus`, and by less the nearer it is to its limit.
    #[inline]
    fn reward(&mut self, context: Context, kind: Kind, bonus: i32) {
        for place in self.places(context, kind) {
            let merit = &mut self.merits[place];
            *merit += (bonus - i32::from(*merit) * bonus.abs() / MAX_MERIT) as i16;
        }
    }
}

/// Hands out the places of a list's moves, best first. Most nodes need only the transposition
/// table's move, so the others are not ranked until that has been tried.
pub(super) struct Picker {
    first: usize,
    picked: usize,
    /// A rank in the high bits, and a place in the low eight.
    ranked: ArrayVec<i32, MAX_RANKED>,
}

impl Picker {
    #[inline]
    pub(super) fn new(first: Option<u8>) -> Self {
        let first = first.map(usize::from).filter(|&place| place < MAX_RANKED);
        Self { first: first.unwrap_or(usize::MAX), picked: 0, ranked: ArrayVec::new() }
    }

    #[inline]
    pub(super) fn next<M: Copy>(&mut self, moves: &[M], rank: impl Fn(M) -> i32) -> Option<usize> {
        let has_first = self.first < moves.len();
        self.picked += 1;
        if has_first && self.picked == 1 {
            return Some(self.first);
        }
        if self.picked == 1 + usize::from(has_first) {
            let listed = moves.iter().take(MAX_RANKED).enumerate();
            for (place, &mv) in listed.filter(|&(place, _)| place != self.first) {
                self.ranked.push(rank(mv) << 8 | place as i32);
            }
        }
        let Some(mut best) = self.ranked.pop() else {
            return (self.picked <= moves.len()).then(|| self.picked - 1);
        };
        for other in &mut self.ranked {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        Some(best as usize % 256)
    }
}

/// Ranks the captures that take most above every step.
#[inline]
pub(super) fn booty<P: Searchable>(position: &P, step: P::Step) -> i32 {
    position.victims_of(step).map_or(0, |[all, kings]| (3 * all + kings) as i32 * 2 * MAX_MERIT)
}
