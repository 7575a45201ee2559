//! One copy of the generator for each game, and the table that picks among them.

use core::marker::PhantomData;

use super::VisitHops;
use super::captures::{self, Partial};
use super::found::{Found, List};
use super::mover::{Mover, Source};
use crate::board::{Color, Word};
use crate::moves::{Change, Move, SearchMove};
use crate::position::Position;
use crate::rules::{Definition, Variant};

/// Gives a number below its argument.
type Pick<'a> = &'a mut dyn FnMut(usize) -> usize;

pub(super) struct Generator {
    pub(super) can_capture: fn(&Position) -> bool,
    pub(super) count: fn(&Position) -> usize,
    pub(super) list: fn(&Position, &mut List<Move>),
    pub(super) list_for_search: fn(&Position, &mut List<SearchMove>),
    pub(super) pick: fn(&Position, Pick<'_>) -> Option<Move>,
    pub(super) after: fn(&Position, &Move) -> Position,
    pub(super) after_search_move: fn(&Position, SearchMove) -> Position,
    pub(super) first_hops: fn(&Position, VisitHops<'_>) -> Option<u64>,
    pub(super) legal_jumps: fn(&Position, Partial, u64, VisitHops<'_>),
    pub(super) best_rank_after: fn(&Position, Partial) -> Option<u64>,
}

/// An array of `$item` of each game, in the order of [`Variant::ALL`].
macro_rules! of_each_game {
    ($item:ident) => {
        // Portuguese has the Spanish moves, and shares their code.
        of_each_game! {
            $item, International: u64, English: u64, Italian: u64, Pool: u64, Spanish: u64,
            Russian: u64, Brazilian: u64, Canadian: u128, Spanish: u64, Czech: u64, Turkish: u128,
            Frisian: u64
        }
    };
    ($item:ident, $($variant:ident: $word:ty),+) => {
        [$(Compiled::<{ Variant::$variant as usize }, $word>::$item),+]
    };
}

pub(super) static GENERATORS: [Generator; Variant::ALL.len()] = of_each_game!(GENERATOR);

/// This one is compiled for each `visit` too, which spares a call for each position.
#[inline]
pub(super) fn visit_successors<F: FnMut(&Position)>(position: &Position, mut visit: F) {
    let copies: &[fn(&Position, &mut F); Variant::ALL.len()] = const { &of_each_game!(successors) };
    copies[position.variant() as usize](position, &mut visit);
}

/// A game that is known at compile time.
struct Compiled<const VARIANT: usize, W>(PhantomData<W>);

impl<const VARIANT: usize, W: Word> Source for Compiled<VARIANT, W> {
    type Word = W;

    const GAME: Definition = *Variant::ALL[VARIANT].definition();
}

/// Runs `$body` in one copy for each side, so that which way is forward is a constant too.
macro_rules! for_side {
    ($position:ident, |$mover:ident| $body:expr) => {
        match $position.side {
            Color::Black => {
                let $mover = Mover::<Self>::new($position, Color::Black);
                $body
            }
            Color::White => {
                let $mover = Mover::<Self>::new($position, Color::White);
                $body
            }
        }
    };
}

impl<const VARIANT: usize, W: Word> Compiled<VARIANT, W> {
    const GENERATOR: Generator = {
        assert!(Self::GAME.board.bits().ilog2() < W::WIDTH, "the word is too narrow");
        Generator {
            can_capture: Self::can_capture,
            count: Self::count,
            list: Self::list,
            list_for_search: Self::list,
            pick: Self::pick,
            after: |position, mv| {
                Self::after(
                    position,
                    mv.change(&Self::GAME, position.side, W::narrow(position.kings)),
                )
            },
            after_search_move: |position, mv| Self::after(position, mv.change()),
            first_hops: Self::first_hops,
            legal_jumps: captures::legal_jumps::<W, Self>,
            best_rank_after: captures::best_rank_after::<Self>,
        }
    };

    /// Whether the game has ended, whatever moves the pieces have.
    #[inline(always)]
    fn is_decided(position: &Position) -> bool {
        !W::narrow(position.them).any()
            || (W::narrow(position.kings).any() && position.rules.breakthrough())
    }

    fn can_capture(position: &Position) -> bool {
        !Self::is_decided(position) && for_side!(position, |mover| mover.capturers().any())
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
        Self::count_any(position)
    }

    #[inline(always)]
    fn count_any(position: &Position) -> usize {
        if Self::is_decided(position) {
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

    /// Apart, so that counting steps needs few registers.
    #[inline(never)]
    fn count_captures(position: &Position, capturers: W) -> usize {
        if let Some(count) = for_side!(position, |mover| mover.count_short_captures(capturers)) {
            return count;
        }
        let mut found = List::new();
        captures::find::<W, Self, SearchMove>(position, capturers, &mut found);
        found.len()
    }

    fn list<M: Found>(position: &Position, moves: &mut List<M>) {
        moves.clear();
        if Self::is_decided(position) {
            return;
        }
        for_side!(position, |mover| match mover.capturers() {
            capturers if !capturers.any() => {
                mover.for_each_step(|step| moves.push(M::step(position, step)));
            }
            capturers => _ = captures::find::<W, Self, M>(position, capturers, moves),
        });
    }

    /// The move that is listed at the index which `pick` gives. Steps are counted and not listed.
    fn pick(position: &Position, pick: Pick<'_>) -> Option<Move> {
        if Self::is_decided(position) {
            return None;
        }
        let mut index = |count| if count > 1 { pick(count) } else { 0 };
        for_side!(position, |mover| match mover.capturers() {
            capturers if !capturers.any() => {
                mover.nth_step(index(mover.count_steps())).map(|step| Move::step(position, step))
            }
            capturers => {
                let mut found = List::new();
                captures::find::<W, Self, Move>(position, capturers, &mut found);
                found.get(index(found.len())).copied()
            }
        })
    }

    #[inline(always)]
    fn after(position: &Position, change: Change<W>) -> Position {
        *position.passed().set_after(position, &Self::GAME, position.side, change)
    }

    fn successors(position: &Position, visit: &mut impl FnMut(&Position)) {
        if Self::is_decided(position) {
            return;
        }
        let next = &mut position.passed();
        for_side!(position, |mover| match mover.capturers() {
            capturers if !capturers.any() => mover.for_each_step(
                #[inline(always)]
                |step| visit(next.set_after(position, &Self::GAME, mover.side, step))
            ),
            capturers if mover.has_single_jumps_only(capturers) => mover.for_each_single_jump(
                capturers,
                #[inline(always)]
                |jump| visit(next.set_after(position, &Self::GAME, mover.side, jump))
            ),
            capturers => Self::visit_captures(position, capturers, visit),
        });
    }

    #[inline(never)]
    fn visit_captures(position: &Position, capturers: W, visit: &mut dyn FnMut(&Position)) {
        let mut found = List::new();
        captures::find::<W, Self, SearchMove>(position, capturers, &mut found);
        found.iter().for_each(|mv| visit(&Self::after(position, mv.change())));
    }

    fn first_hops(position: &Position, visit: VisitHops<'_>) -> Option<u64> {
        let mover = Mover::<Self>::new(position, position.side);
        match mover.capturers() {
            _ if Self::is_decided(position) => {}
            capturers if !capturers.any() => mover.for_each_line(|way, to| visit(way, to.into())),
            capturers if mover.has_single_jumps_only(capturers) => {
                mover.for_each_first_jump(capturers, |way, to| visit(way, to.into()));
            }
            capturers => {
                let mut found = List::new();
                let rank = captures::find::<W, Self, SearchMove>(position, capturers, &mut found);
                for from in found.iter().fold(W::NONE, |all, mv| all | mv.change().from).each() {
                    let start = Partial::starting_on(position, from.into());
                    captures::legal_jumps::<W, Self>(position, start, rank, visit);
                }
                return Some(rank);
            }
        }
        None
    }
}
