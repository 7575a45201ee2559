//! Following every capture to its end, and keeping the best.
//!
//! A piece may take the same victims in millions of orders. So a search that grows long is handed
//! to `subsets`. Where that cannot do it, the search remembers where it has been and never repeats.

use super::VisitHops;
use super::found::{Found, List, keep_one_for_each_result};
use super::mover::{Mover, Source};
use super::seen::Seen;
use super::subsets::Subsets;
use crate::board::{Bits, Direction, Directions, Piece, Word};
use crate::moves::{Change, MAX_HOPS, Route, SearchMove};
use crate::position::Position;
use crate::rules::Haul;

/// A piece's search tries every path, and allocates nothing, for this many hops.
const MAX_PLAIN_HOPS: u32 = 256;

/// A capture that has begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Partial {
    /// Its `to` is where the piece stands now.
    pub(crate) change: Change<Bits>,
    pub(crate) haul: Haul,
    pub(crate) last_hop: Option<Direction>,
}

impl Partial {
    /// The piece on `from`, before its first jump.
    #[inline]
    pub(crate) const fn starting_on(position: &Position, from: Bits) -> Self {
        let as_king = position.kings & from != 0;
        let change = Change { from, to: from, captured: 0, as_king };
        Self { change, haul: Haul::new(as_king), last_hop: None }
    }
}

/// Fills `found` with the legal captures, one for each result, and returns their rank.
#[inline(never)]
pub(super) fn find<W: Word, S: Source<Word = W>, M: Found>(
    position: &Position,
    capturers: W,
    found: &mut List<M>,
) -> u64 {
    let mut search = Search::<S, M>::new(position, found);
    for from in capturers.each() {
        let by_king = (from & search.mover.kings).any();
        let taken = Taken { captured: W::NONE, haul: Haul::new(by_king) };
        search.start(from, from, taken, by_king, Directions::ALL);
    }
    if search.found.len() > 1 {
        keep_one_for_each_result(position, search.found);
    }
    search.best
}

/// The best rank that a capture can reach by going on from `partial`, if it can go on.
pub(super) fn best_rank_after<S: Source>(position: &Position, partial: Partial) -> Option<u64> {
    let (Partial { change, haul, last_hop }, mut found) = (partial, List::new());
    let mut search = Search::<S, SearchMove>::new(position, &mut found);
    let onward = last_hop.map_or(Directions::ALL, |hop| Directions::ALL.without(hop.reverse()));
    let [from, at, captured] = [change.from, change.to, change.captured].map(Word::narrow);
    search.start(from, at, Taken { captured, haul }, change.as_king, onward).then_some(search.best)
}

/// Visits the jumps with which `partial` can still become a whole capture of rank `needed`.
pub(super) fn legal_jumps<W: Word, S: Source<Word = W>>(
    position: &Position,
    Partial { change, haul, last_hop }: Partial,
    needed: u64,
    visit: VisitHops<'_>,
) {
    let mut found = List::new();
    let mut search = Search::<S, SearchMove>::new(position, &mut found);
    let [from, at, captured] = [change.from, change.to, change.captured].map(W::narrow);
    let (before, as_king) = (Taken { captured, haul }, change.as_king);
    search.from = from;
    let (empty, (ways, prey)) = (search.empty(before), search.ways_and_prey(before, as_king));
    let flies = as_king && S::GAME.kings_fly;
    let mut follow = |way: Direction, victim: W| {
        let run = if flies { way.slide(victim, empty).0 } else { way.ahead(victim) };
        let (taken, onward) = (search.take(victim, before), Directions::ALL.without(way.reverse()));
        let mut must_go_on = false;
        for to in run.each() {
            let is_king = as_king || (to & search.mover.crowns_on()).any();
            search.best = 0;
            search.found.clear();
            let goes_on = search.start(from, to, taken, is_king, onward);
            must_go_on |= goes_on;
            if goes_on && search.best == needed {
                visit(way, to.into());
            }
        }
        if !must_go_on && taken.haul.rank(const { S::GAME.priorities }) == needed {
            visit(way, run.into());
        }
    };
    let ways = last_hop.map_or(ways, |hop| ways.without(hop.reverse()));
    S::GAME.capture_lines.for_each(
        #[inline(always)]
        |way| {
            let victim = if flies { way.slide(at, empty).1 } else { way.ahead(at) } & prey;
            if (way.ahead(victim) & empty).any() && ways.contains(way) {
                follow(way, victim);
            }
        },
    );
}

/// The victims so far.
#[derive(Clone, Copy)]
struct Taken<W> {
    captured: W,
    haul: Haul,
}

struct Search<'a, S: Source, M> {
    position: &'a Position,
    mover: Mover<S>,
    /// The square that the piece left, which counts as empty.
    from: S::Word,
    route: Route,
    /// The rank that all of `found` have.
    best: u64,
    found: &'a mut List<M>,
    hops: u32,
    seen: Option<Seen>,
}

impl<'a, W: Word, S: Source<Word = W>, M: Found> Search<'a, S, M> {
    /// Whether the best captures are told by their victims alone, and no hop opens a line.
    const HAS_SUBSETS: bool = S::GAME.board.size() > 8;

    #[inline(always)]
    fn new(position: &'a Position, found: &'a mut List<M>) -> Self {
        let (mover, route) = (Mover::new(position, position.side), [0; MAX_HOPS]);
        Self { position, mover, from: W::NONE, route, best: 0, found, hops: 0, seen: None }
    }

    /// Searches on from `at` with the piece that left `from`, and tells whether it can jump.
    #[inline(always)]
    fn start(&mut self, from: W, at: W, taken: Taken<W>, is_king: bool, ways: Directions) -> bool {
        (self.from, self.hops) = (from, 0);
        let jumps = if is_king && S::GAME.kings_fly {
            self.fly_from(at, taken, ways)
        } else {
            let landings = self.short_landings(at, taken, is_king);
            self.jump_to(at, landings, taken, is_king);
            landings.any()
        };
        if self.hops > MAX_PLAIN_HOPS {
            self.end_long_search(at, taken, is_king);
        }
        jumps
    }

    #[cold]
    fn end_long_search(&mut self, at: W, Taken { captured, haul }: Taken<W>, as_king: bool) {
        self.seen.iter_mut().for_each(Seen::clear);
        if Self::HAS_SUBSETS {
            let [from, to, captured] = [self.from, at, captured].map(W::into);
            let change = Change { from, to, captured, as_king };
            let subsets = Subsets::new(self.position, Partial { change, haul, last_hop: None });
            subsets.for_each_best(self.best, &mut |route, Partial { change, haul, .. }| {
                self.route = route;
                let taken = Taken { captured: W::narrow(change.captured), haul };
                self.finish(W::narrow(change.to), taken, as_king);
            });
            self.route = [0; MAX_HOPS];
        }
    }

    #[inline(always)]
    fn empty(&self, taken: Taken<W>) -> W {
        let gone = if S::GAME.victims_leave_at_once { taken.captured } else { W::NONE };
        self.mover.empty | self.from | gone
    }

    #[inline(always)]
    fn take(&self, victim: W, taken: Taken<W>) -> Taken<W> {
        let is_king = const { S::GAME.weighs_kings() } && (victim & self.mover.their_kings).any();
        Taken { captured: taken.captured | victim, haul: taken.haul.and(is_king) }
    }

    /// Notes where the hop after `taken` starts. With 0, takes the note back.
    #[inline(always)]
    fn note(&mut self, taken: Taken<W>, place: u8) {
        if let (true, Some(start)) = (M::HAS_PATH, self.route.get_mut(taken.haul.pieces())) {
            *start = place;
        }
    }

    /// The directions in which a piece captures, and whom it can still take.
    #[inline(always)]
    fn ways_and_prey(&self, taken: Taken<W>, is_king: bool) -> (Directions, W) {
        let prey = if is_king { self.mover.them } else { self.mover.prey_of_men() };
        let side = self.mover.side;
        let piece = if is_king { Piece::King(side) } else { Piece::Man(side) };
        (S::GAME.capture_directions(piece), prey & !taken.captured)
    }

    /// Where a man, or a king that does not fly, can jump to from `at`.
    #[inline(always)]
    fn short_landings(&self, at: W, taken: Taken<W>, is_king: bool) -> W {
        let (ways, prey) = self.ways_and_prey(taken, is_king);
        let mut beyond = W::NONE;
        S::GAME.capture_lines.for_each(
            #[inline(always)]
            |way| {
                let victim = if ways.contains(way) { way.ahead(at) & prey } else { W::NONE };
                beyond = beyond | way.ahead(victim);
            },
        );
        beyond & self.empty(taken)
    }

    /// Follows the jump of a man, or a king that does not fly, from `at` to each of `landings`.
    #[inline(never)]
    fn jump_to(&mut self, at: W, landings: W, before: Taken<W>, is_king: bool) {
        let is_king = is_king && !S::GAME.kings_fly;
        self.note(before, at.place());
        for to in landings.each() {
            let victim = W::ONE << ((u32::from(at.place()) + u32::from(to.place())) / 2);
            let taken = self.take(victim, before);
            if (to & self.mover.crowns_on()).any() {
                // The new king may try every direction: the piece that it took blocks the way back.
                if !self.fly_from(to, taken, Directions::ALL) {
                    self.finish(to, taken, true);
                }
                continue;
            }
            match self.short_landings(to, taken, is_king) {
                onward if !onward.any() => self.finish(to, taken, is_king),
                _ if Self::HAS_SUBSETS && self.is_long() => {}
                onward => self.jump_to(to, onward, taken, is_king),
            }
        }
        self.note(before, 0);
    }

    /// Follows each jump of a flying king from `at` in one of `ways`, and tells whether there is one.
    #[inline(never)]
    fn fly_from(&mut self, at: W, taken: Taken<W>, ways: Directions) -> bool {
        let (empty, prey) = (self.empty(taken), self.mover.them & !taken.captured);
        let mut jumped = false;
        self.note(taken, at.place());
        S::GAME.capture_lines.for_each(
            #[inline(always)]
            |way| {
                let victim =
                    if ways.contains(way) { way.slide(at, empty).1 & prey } else { W::NONE };
                let behind = way.ahead(victim) & empty;
                if behind.any() {
                    jumped = true;
                    self.land(behind, way.slide(victim, empty).0, self.take(victim, taken), way);
                }
            },
        );
        self.note(taken, 0);
        jumped
    }

    /// Flies on from each square of `run`, which starts with `behind`, or else ends on each.
    #[inline(never)]
    fn land(&mut self, behind: W, run: W, taken: Taken<W>, hop: Direction) {
        let is_new = |seen: &mut Seen| seen.insert(taken.captured.into(), behind.place(), hop);
        if self.is_long() && (Self::HAS_SUBSETS || !is_new(self.seen.get_or_insert_default())) {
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

    /// Counts a hop, and tells whether this piece has had too many to try every path.
    #[inline(always)]
    fn is_long(&mut self) -> bool {
        self.hops += 1;
        self.hops > MAX_PLAIN_HOPS
    }

    #[inline(always)]
    fn finish(&mut self, ends: W, Taken { captured, haul }: Taken<W>, as_king: bool) {
        let rank = haul.rank(const { S::GAME.priorities });
        if rank < self.best {
            return;
        }
        if rank > self.best {
            self.best = rank;
            self.found.clear();
        }
        for to in ends.each() {
            let change = Change { from: self.from, to, captured, as_king };
            self.found.push(M::new(self.position, change, &self.route));
        }
    }
}
