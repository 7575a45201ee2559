//! Following every capture to its end, and keeping the best.
//!
//! A flying king may take the same pieces in millions of orders. What it can do next depends only
//! on which it has taken and on its last hop, so a long search remembers those and never repeats.

use smallvec::{Array, SmallVec};

use super::found::{Capture, keep_one_for_each_result};
use super::mover::{Mover, Source};
use super::seen::Seen;
use crate::board::{Bits, Direction, Directions, Piece, Word};
use crate::moves::{Change, MAX_HOPS, Route};
use crate::position::Position;
use crate::rules::Haul;

/// A piece's search remembers nothing, and so allocates nothing, for this many hops.
const MAX_FORGETFUL_HOPS: u32 = 256;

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
    if found.iter().filter(|capture| capture.is_long()).nth(1).is_some() {
        keep_one_for_each_result(position, found);
    }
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
    seen: Seen,
}

impl<'a, W: Word, S: Source<Word = W>, A: Array<Item: Capture<W>>> Search<'a, S, A> {
    #[inline]
    fn new(source: S, position: &'a Position, found: &'a mut SmallVec<A>) -> Self {
        let mover = Mover::new(source, position, position.side);
        let (route, seen) = ([0; MAX_HOPS], Seen::default());
        Self { position, mover, from: W::NONE, route, best: 0, found, hops: 0, seen }
    }

    /// Searches on from `at` with the piece that left `from`, and tells whether it can jump.
    #[inline]
    fn start(&mut self, from: W, at: W, taken: Taken<W>, is_king: bool, ways: Directions) -> bool {
        if self.hops > MAX_FORGETFUL_HOPS {
            self.seen = Seen::default();
        }
        (self.from, self.hops) = (from, 0);
        if is_king && self.mover.source.game().kings_fly {
            return self.fly_from(at, taken, ways);
        }
        let landings = self.short_landings(at, taken, is_king);
        self.jump_to(at, landings, taken, is_king);
        landings.any()
    }

    #[inline]
    fn empty(&self, taken: Taken<W>) -> W {
        let leave = self.mover.source.game().victims_leave_at_once;
        self.mover.empty | self.from | if leave { taken.captured } else { W::NONE }
    }

    /// `taken` after a hop from `at` over `victim`.
    #[inline]
    fn take(&mut self, at: W, victim: W, taken: Taken<W>) -> Taken<W> {
        if let Some(start) = self.route.get_mut(usize::from(taken.haul.pieces)) {
            *start = at.place();
        }
        let haul = taken.haul.and((victim & self.mover.their_kings).any());
        Taken { captured: taken.captured | victim, haul }
    }

    /// Where a man, or a king that does not fly, can jump to from `at`.
    #[inline(always)]
    fn short_landings(&self, at: W, taken: Taken<W>, is_king: bool) -> W {
        let (game, side) = (self.mover.source.game(), self.mover.side);
        let prey = if is_king { self.mover.them } else { self.mover.prey_of_men() };
        let ways =
            game.capture_directions(if is_king { Piece::King(side) } else { Piece::Man(side) });
        let mut beyond = W::NONE;
        game.capture_lines.for_each(
            #[inline(always)]
            |way| {
                let victim = if ways.contains(way) { way.ahead(at) & prey } else { W::NONE };
                beyond = beyond | way.ahead(victim & !taken.captured);
            },
        );
        beyond & self.empty(taken)
    }

    /// Follows the jump of a man, or a king that does not fly, from `at` to each of `landings`.
    #[inline(never)]
    fn jump_to(&mut self, at: W, landings: W, taken: Taken<W>, is_king: bool) {
        let game = self.mover.source.game();
        let is_king = is_king && !game.kings_fly;
        for to in landings.each() {
            let victim = W::ONE << u32::from(at.place().midpoint(to.place()));
            let taken = self.take(at, victim, taken);
            let far_row = || W::narrow(game.board.far_row(self.mover.side));
            if game.crowns_in_passing && (to & far_row()).any() {
                // The new king may try every direction: the piece that it took blocks the way back.
                if !self.fly_from(to, taken, Directions::ALL) {
                    self.finish(to, taken, true);
                }
                continue;
            }
            match self.short_landings(to, taken, is_king) {
                onward if !onward.any() => self.finish(to, taken, is_king),
                onward if self.is_new(taken, to, None) => self.jump_to(to, onward, taken, is_king),
                _ => {}
            }
        }
    }

    /// Follows each jump of a flying king from `at` in one of `ways`, and tells whether there is one.
    #[inline(never)]
    fn fly_from(&mut self, at: W, taken: Taken<W>, ways: Directions) -> bool {
        let (empty, prey) = (self.empty(taken), self.mover.them & !taken.captured);
        let mut jumped = false;
        self.mover.source.game().capture_lines.for_each(
            #[inline(always)]
            |way| {
                let victim = way.slide(at, empty).1 & prey;
                let behind = way.ahead(victim) & empty;
                if behind.any() && ways.contains(way) {
                    jumped = true;
                    let taken = self.take(at, victim, taken);
                    self.land(behind, way.slide(victim, empty).0, taken, way);
                }
            },
        );
        jumped
    }

    /// Flies on from each square of `run`, which starts with `behind`, or else ends on each.
    #[inline(never)]
    fn land(&mut self, behind: W, run: W, taken: Taken<W>, hop: Direction) {
        if !self.is_new(taken, behind, Some(hop)) {
            return;
        }
        let onward = Directions::ALL.without(hop.reverse());
        let mut goes_on = false;
        for at in run.each() {
            // Going straight on is the same from every square of the run: try it from one.
            let ways = if at == behind { onward } else { onward.without(hop) };
            goes_on |= self.fly_from(at, taken, ways);
        }
        if !goes_on {
            self.finish(run, taken, true);
        }
    }

    /// Whether the search has not yet been to `at` with these victims, as far as it remembers.
    /// `flight` is the way that a flying king came.
    #[inline]
    fn is_new(&mut self, taken: Taken<W>, at: W, flight: Option<Direction>) -> bool {
        // Only flying kings have enough paths to be worth remembering. Italian also ranks a
        // capture by the order of its victims, which the remembered set would lose.
        if !self.mover.source.game().kings_fly {
            return true;
        }
        self.hops = self.hops.saturating_add(1);
        self.hops <= MAX_FORGETFUL_HOPS
            || self.seen.insert(taken.captured.into(), at.place(), flight)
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
