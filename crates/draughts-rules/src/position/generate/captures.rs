//! Following every capture to its end, and keeping the best.
//!
//! A flying king may take the same pieces in millions of orders. What it can do next depends only
//! on which it has taken and on its last hop, so a long search remembers those and never repeats.

use alloc::collections::BTreeSet;

use smallvec::{Array, SmallVec};

use super::mover::{Mover, Source};
use crate::board::{Bits, Direction, Directions, Piece, Word};
use crate::moves::{Change, MAX_HOPS, Move, Route};
use crate::position::Position;
use crate::rules::Haul;

/// A piece's search remembers nothing, and so allocates nothing, for this many hops.
const MAX_FORGETFUL_HOPS: u32 = 256;

/// A capture as the caller wants it: with its path, or without.
pub(super) trait Capture<W>: Copy {
    fn new(position: &Position, change: Change<W>, hops: &[u8]) -> Self;

    fn change(&self, position: &Position) -> Change<W>;

    /// Whether it takes several pieces. Only then can another path have its result.
    fn is_long(&self) -> bool;
}

impl<W: Word> Capture<W> for Change<W> {
    #[inline]
    fn new(_: &Position, change: Self, _: &[u8]) -> Self {
        change
    }

    #[inline]
    fn change(&self, _: &Position) -> Self {
        *self
    }

    #[inline]
    fn is_long(&self) -> bool {
        self.captured != self.captured.lowest()
    }
}

impl<W: Word> Capture<W> for Move {
    #[inline]
    fn new(position: &Position, change: Change<W>, hops: &[u8]) -> Self {
        Self::capture(position.variant(), hops, change.to.place(), change.captured.into())
    }

    #[inline]
    fn change(&self, position: &Position) -> Change<W> {
        let Change { from, to, captured, as_king } = position.change(self);
        let [from, to, captured] = [from, to, captured].map(W::narrow);
        Change { from, to, captured, as_king }
    }

    #[inline]
    fn is_long(&self) -> bool {
        self.captured().len() > 1
    }
}

/// A capture that has begun.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Partial {
    /// Its `to` is where the piece stands now.
    pub(crate) change: Change<Bits>,
    pub(crate) haul: Haul,
    pub(crate) last_hop: Option<Direction>,
}

/// Fills `found` with the legal captures, one for each result.
#[inline(never)]
pub(super) fn find<W: Word, S: Source<Word = W>, A: Array<Item: Capture<W>>>(
    source: S,
    position: &Position,
    capturers: W,
    found: &mut SmallVec<A>,
) {
    let mut search = Search::new(source, position, found);
    for from in capturers.each() {
        let by_king = (from & search.mover.kings).any();
        let taken = Taken { captured: W::NONE, haul: Haul::new(by_king) };
        search.start(from, from, taken, by_king, Directions::ALL);
    }
    if found.len() > 1 && found.iter().any(|capture| capture.is_long()) {
        keep_one_for_each_result(position, found);
    }
}

/// The same code serves every game. The sort is stable, so the first path found is the one kept.
#[inline(never)]
fn keep_one_for_each_result<W: Word, A: Array<Item: Capture<W>>>(
    position: &Position,
    found: &mut SmallVec<A>,
) {
    found.sort_by_key(|capture| capture.change(position));
    found.dedup_by_key(|capture| capture.change(position));
}

/// The best rank that a capture can reach by going on from `partial`, if it can go on.
pub(super) fn best_rank_after<S: Source<Word = Bits>, A: Array<Item = Change<Bits>>>(
    source: S,
    position: &Position,
    Partial { change, haul, last_hop }: Partial,
    found: &mut SmallVec<A>,
) -> Option<u64> {
    let mut search = Search::new(source, position, found);
    let onward = last_hop.map_or(Directions::ALL, |hop| Directions::ALL.without(hop.reverse()));
    let taken = Taken { captured: change.captured, haul };
    search.start(change.from, change.to, taken, change.as_king, onward).then_some(search.best)
}

/// The victims so far.
#[derive(Clone, Copy)]
struct Taken<W> {
    captured: W,
    haul: Haul,
}

struct Search<'a, S: Source, A: Array> {
    position: &'a Position,
    mover: Mover<S>,
    /// The square that the piece left, which counts as empty.
    from: S::Word,
    route: Route,
    /// The rank that all of `found` have.
    best: u64,
    found: &'a mut SmallVec<A>,
    hops: u32,
    seen: BTreeSet<Bits>,
}

impl<'a, W: Word, S: Source<Word = W>, A: Array<Item: Capture<W>>> Search<'a, S, A> {
    #[inline]
    fn new(source: S, position: &'a Position, found: &'a mut SmallVec<A>) -> Self {
        let mover = Mover::new(source, position, position.side);
        let (route, seen) = ([0; MAX_HOPS], BTreeSet::new());
        Self { position, mover, from: W::NONE, route, best: 0, found, hops: 0, seen }
    }

    /// Searches on from `at` with the piece that left `from`, and tells whether it can jump.
    #[inline]
    fn start(&mut self, from: W, at: W, taken: Taken<W>, is_king: bool, ways: Directions) -> bool {
        if self.hops > MAX_FORGETFUL_HOPS {
            self.seen.clear();
        }
        (self.from, self.hops) = (from, 0);
        if is_king {
            self.jump_from::<true>(at, taken, ways)
        } else {
            self.jump_from::<false>(at, taken, ways)
        }
    }

    /// Follows each jump from `at` in one of `ways`, and tells whether there is one.
    #[inline(always)]
    fn jump_from<const KING: bool>(&mut self, at: W, taken: Taken<W>, ways: Directions) -> bool {
        let Mover { source, side, them, their_kings, empty, .. } = self.mover;
        let game = source.game();
        let flies = KING && game.kings_fly;
        let gone = if game.victims_leave_at_once { taken.captured } else { W::NONE };
        let empty = empty | self.from | gone;
        let prey = if KING { them } else { self.mover.prey_of_men() } & !taken.captured;
        let allowed =
            game.capture_directions(if KING { Piece::King(side) } else { Piece::Man(side) });
        let mut jumped = false;
        game.capture_lines.for_each(
            #[inline(always)]
            |direction| {
                let met = if flies { direction.slide(at, empty).1 } else { direction.ahead(at) };
                let victim = met & prey;
                let behind = direction.ahead(victim) & empty;
                if behind.any() && ways.contains(direction) && allowed.contains(direction) {
                    jumped = true;
                    if let Some(start) = self.route.get_mut(usize::from(taken.haul.pieces)) {
                        *start = at.place();
                    }
                    let haul = taken.haul.and((victim & their_kings).any());
                    let taken = Taken { captured: taken.captured | victim, haul };
                    let run = if flies { direction.slide(victim, empty).0 } else { behind };
                    self.land::<KING>(behind, run, taken, direction);
                }
            },
        );
        jumped
    }

    /// Goes on from each square of `run`, which starts with `behind`, or else ends on each.
    #[inline(never)]
    fn land<const KING: bool>(&mut self, behind: W, run: W, taken: Taken<W>, hop: Direction) {
        let game = self.mover.source.game();
        let far_row = || W::narrow(game.board.far_row(self.mover.side));
        if !KING && game.crowns_in_passing && (behind & far_row()).any() {
            return self.land::<true>(behind, run, taken, hop);
        }
        // Short kings have too few paths to be worth it, and Italian ones are ranked by the order.
        if game.kings_fly {
            self.hops = self.hops.saturating_add(1);
            if self.hops > MAX_FORGETFUL_HOPS && !self.is_new(taken.captured, behind, hop, KING) {
                return;
            }
        }
        let onward = Directions::ALL.without(hop.reverse());
        let mut goes_on = false;
        if KING && game.kings_fly {
            for at in run.each() {
                // Going straight on is the same from every square of the run: try it from one.
                let ways = if at == behind { onward } else { onward.without(hop) };
                goes_on |= self.jump_from::<KING>(at, taken, ways);
            }
        } else {
            goes_on = self.jump_from::<KING>(behind, taken, onward);
        }
        if !goes_on {
            self.finish(run, taken, KING);
        }
    }

    #[inline(never)]
    fn is_new(&mut self, captured: W, behind: W, hop: Direction, is_king: bool) -> bool {
        // No board reaches into the top 16 bits.
        let last_hop = u16::from(behind.place()) << 4 | (hop as u16) << 1 | u16::from(is_king);
        self.seen.insert(captured.into() | Bits::from(last_hop) << (Bits::BITS - u16::BITS))
    }

    #[inline]
    fn finish(&mut self, ends: W, Taken { captured, haul }: Taken<W>, as_king: bool) {
        let rank = haul.rank(self.mover.source.game().priorities);
        if rank < self.best {
            return;
        }
        if rank > self.best {
            self.best = rank;
            self.found.clear();
        }
        let hops = self.route.get(..usize::from(haul.pieces)).unwrap_or(&self.route);
        for to in ends.each() {
            let change = Change { from: self.from, to, captured, as_king };
            self.found.push(Capture::new(self.position, change, hops));
        }
    }
}
