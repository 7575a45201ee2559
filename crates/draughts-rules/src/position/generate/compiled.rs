//! One copy of the generator for each game, and the table that picks among them.

use core::marker::PhantomData;

use smallvec::SmallVec;

use super::captures::{self, Partial};
use super::mover::{Mover, Source};
use crate::board::{Bits, Color, Word};
use crate::moves::{Change, Move, MoveList};
use crate::position::Position;
use crate::rules::{Definition, Variant};

type Visit<'a> = &'a mut dyn FnMut(&Position);

pub(super) struct Generator {
    pub(super) can_capture: fn(&Position) -> bool,
    pub(super) count: fn(&Position) -> usize,
    pub(super) list: fn(&Position, &mut MoveList),
    pub(super) successors: fn(&Position, Visit<'_>),
}

macro_rules! generators {
    ($($variant:ident: $word:ty),+ $(,)?) => {
        [$(Compiled::<{ Variant::$variant as usize }, $word>::GENERATOR),+]
    };
}

/// In the order of [`Variant::ALL`]. Portuguese has the Spanish moves, and shares their code.
pub(super) static GENERATORS: [Generator; Variant::ALL.len()] = generators! {
    International: u64, English: u64, Italian: u64, Pool: u64, Spanish: u64, Russian: u64,
    Brazilian: u64, Canadian: u128, Spanish: u64, Czech: u64, Turkish: u128, Frisian: u64,
};

/// A game that is known at compile time.
#[derive(Clone, Copy)]
struct Compiled<const VARIANT: usize, W>(PhantomData<W>);

impl<const VARIANT: usize, W: Word> Source for Compiled<VARIANT, W> {
    type Word = W;

    #[inline]
    fn game(self) -> &'static Definition {
        const { Variant::ALL[VARIANT].definition() }
    }
}

/// A game that is only known at run time, for work that need not be fast.
impl Source for Variant {
    type Word = Bits;

    #[inline]
    fn game(self) -> &'static Definition {
        self.definition()
    }
}

/// Captures without their paths. It is rare for more to be equally good.
type Changes<W> = SmallVec<[Change<W>; 16]>;

/// Runs `$body` in one copy for each side, so that which way is forward is a constant too.
macro_rules! for_side {
    ($position:ident, |$mover:ident| $body:expr) => {
        match $position.side {
            Color::Black => {
                let $mover = Mover::new(Self(PhantomData), $position, Color::Black);
                $body
            }
            Color::White => {
                let $mover = Mover::new(Self(PhantomData), $position, Color::White);
                $body
            }
        }
    };
}

impl<const VARIANT: usize, W: Word> Compiled<VARIANT, W> {
    const GENERATOR: Generator = {
        assert!(Variant::ALL[VARIANT].board().bits().ilog2() < W::WIDTH, "the word is too narrow");
        Generator {
            can_capture: Self::can_capture,
            count: Self::count,
            list: Self::list,
            successors: Self::successors,
        }
    };

    fn can_capture(position: &Position) -> bool {
        for_side!(position, |mover| mover.capturers().any())
    }

    fn count(position: &Position) -> usize {
        // Most positions have no king, and the code compiled for that case is much shorter.
        if W::narrow(position.kings).any() {
            return Self::count_among_kings(position);
        }
        Self::count_any(position)
    }

    #[inline(never)]
    fn count_among_kings(position: &Position) -> usize {
        if position.is_decided() { 0 } else { Self::count_any(position) }
    }

    #[inline(always)]
    fn count_any(position: &Position) -> usize {
        if !W::narrow(position.them).any() {
            return 0;
        }
        for_side!(position, |mover| match mover.capturers() {
            capturers if !capturers.any() => mover.count_steps(),
            capturers if mover.has_single_jumps_only(capturers) => {
                mover.count_single_jumps(capturers)
            }
            capturers => Self::count_captures(position, capturers),
        })
    }

    /// Apart, so that counting steps needs no room for a list.
    #[inline(never)]
    fn count_captures(position: &Position, capturers: W) -> usize {
        let mut changes = Changes::new();
        captures::find(Self(PhantomData), position, capturers, &mut changes);
        changes.len()
    }

    fn list(position: &Position, moves: &mut MoveList) {
        if position.is_decided() {
            return;
        }
        let variant = position.variant();
        for_side!(position, |mover| match mover.capturers() {
            capturers if !capturers.any() => mover.for_each_step(|step| {
                moves.0.push(Move::step(variant, step.from.place(), step.to.place()));
            }),
            capturers => captures::find(Self(PhantomData), position, capturers, &mut moves.0),
        });
    }

    fn successors(position: &Position, visit: &mut dyn FnMut(&Position)) {
        if position.is_decided() {
            return;
        }
        let game = Self(PhantomData).game();
        for_side!(position, |mover| match mover.capturers() {
            capturers if !capturers.any() => mover.for_each_step(
                #[inline(always)]
                |step| visit(&position.changed(game, mover.side, step))
            ),
            capturers if mover.has_single_jumps_only(capturers) => mover.for_each_single_jump(
                capturers,
                #[inline(always)]
                |jump| visit(&position.changed(game, mover.side, jump))
            ),
            capturers => Self::visit_captures(position, capturers, visit),
        });
    }

    #[inline(never)]
    fn visit_captures(position: &Position, capturers: W, visit: &mut dyn FnMut(&Position)) {
        let mut changes = Changes::new();
        captures::find(Self(PhantomData), position, capturers, &mut changes);
        for &change in &changes {
            visit(&position.changed(Self(PhantomData).game(), position.side, change));
        }
    }
}

pub(super) fn best_rank_after(position: &Position, partial: Partial) -> Option<u64> {
    captures::best_rank_after(position.variant(), position, partial, &mut Changes::new())
}
