//! The best captures of a piece that has too many paths to follow one by one.
//!
//! While victims stay on the board, a hop is open whenever its victim has not been taken. So it is
//! enough to know, for each set of victims, where the piece can stand once it has taken just those.
//! The 64 sets that differ only in the first six victims share a *row*, which has a word for each
//! square and a bit of that word for each set. One shift then makes a hop in all 64.

use alloc::{vec, vec::Vec};

use arrayvec::ArrayVec;
use game_support::mix;
use hashbrown::HashTable;

use super::captures::Partial;
use crate::board::{Bits, Direction, Piece, Square, Word};
use crate::moves::{Change, MAX_HOPS, Route};
use crate::position::Position;
use crate::rules::Haul;

/// For each of the first six victims, the bits of a word whose sets lack it.
const SETS_WITHOUT: [u64; 6] =
    game_support::table!(0, |victim| u64::MAX / ((1 << (1 << victim)) + 1));

/// The victims that the sets of a row differ in.
const WITHIN_A_ROW: Set = 63;

/// Has a bit for each of [`Subsets::victims`].
type Set = u32;

/// The free squares next to a victim on one side, from the nearest, as indexes into a row.
type Run = ArrayVec<u8, 11>;

struct Victim {
    square: Square,
    /// Each line on which it can be taken: where the piece may stand before, and where after.
    hops: Vec<(Run, Run)>,
}

pub(super) struct Subsets<'a> {
    position: &'a Position,
    start: Partial,
    free: Vec<Square>,
    victims: Vec<Victim>,
    /// The smallest set of each row, from the fewest victims to the most.
    sets: Vec<Set>,
    /// The index of each of `sets`.
    rows: HashTable<(Set, u32)>,
    words: Vec<u64>,
}

impl<'a> Subsets<'a> {
    /// Finds every set that the piece can take by going on from `start`.
    pub(super) fn new(position: &'a Position, start: Partial) -> Self {
        let (game, Change { from, to, captured, as_king }) = (position.definition(), start.change);
        let free = game.board.bits() & !(position.us | position.them) | from;
        let index = |bit: Bits| (free & bit.below()).count() as u8;
        let piece = if as_king { Piece::King(position.side) } else { Piece::Man(position.side) };
        let victim = |square: Square| {
            let run = |way| -> Run {
                let line =
                    square.ray(way).map(Square::bit).take(if as_king { usize::MAX } else { 1 });
                line.take_while(|bit| free & bit != 0).map(index).collect()
            };
            let ways = Direction::ALL.into_iter();
            let hops = (ways.filter(|&way| game.capture_directions(piece).contains(way)))
                .map(|way| (run(way.reverse()), run(way)))
                .filter(|(before, after)| !before.is_empty() && !after.is_empty());
            Victim { square, hops: hops.collect() }
        };
        let squares = |bits: Bits| bits.places().map(|place| game.board.square_in(place));
        let victims = squares(position.them & !captured).take(MAX_HOPS).map(victim);
        let mut victims: Vec<Victim> = victims.filter(|victim| !victim.hops.is_empty()).collect();
        // Hops within a row are tried again and again, so they should be few.
        victims.sort_by_key(|victim| victim.hops.len());

        let (free, rows) = (squares(free).collect(), HashTable::new());
        let mut subsets =
            Self { position, start, free, victims, sets: vec![], rows, words: vec![] };
        subsets.add_row(0);
        subsets.words[usize::from(index(to))] = 1;
        let mut row = 0;
        while row < subsets.sets.len() {
            subsets.hop_within(row);
            subsets.hop_out_of(row);
            row += 1;
        }
        subsets
    }

    /// Calls `visit` with each of the best results, and a route to it, unless they rank below `best`.
    pub(super) fn for_each_best(&self, mut best: u64, visit: &mut dyn FnMut(Route, Partial)) {
        let rank = |set| self.haul(set).rank(self.position.definition().priorities);
        let mut best_sets = Vec::new();
        for (&smallest, row) in self.sets.iter().zip(self.words.chunks(self.free.len())).rev() {
            if rank(smallest | WITHIN_A_ROW) < best {
                continue;
            }
            for bit in row.iter().fold(0, |all, word| all | word).places() {
                let set = smallest | Set::from(bit);
                if rank(set) > best {
                    best = rank(set);
                    best_sets.clear();
                }
                best_sets.extend((rank(set) == best).then_some(set));
            }
        }
        for set in best_sets {
            for end in (0..self.free.len() as u8).filter(|&end| self.can_stand(set, end)) {
                let (route, captured) = self.retrace(set, end);
                let to = self.free[usize::from(end)].bit();
                let change = Change { to, captured, ..self.start.change };
                visit(route, Partial { change, haul: self.haul(set), last_hop: None });
            }
        }
    }

    /// Takes the first six victims in every order.
    fn hop_within(&mut self, row: usize) {
        let row = &mut self.words[row * self.free.len()..];
        let mut is_growing = true;
        while core::mem::take(&mut is_growing) {
            for (index, (victim, without)) in self.victims.iter().zip(SETS_WITHOUT).enumerate() {
                for (before, after) in &victim.hops {
                    let sets = (sets_on(row, before) & without) << (1 << index);
                    is_growing |= add_sets(row, after, sets);
                }
            }
        }
    }

    /// Takes each of the other victims, which leads to a later row.
    fn hop_out_of(&mut self, row: usize) {
        let (set, width) = (self.sets[row], self.free.len());
        let others = !u64::from(set | WITHIN_A_ROW) & ((1 << self.victims.len()) - 1);
        for index in others.places().map(usize::from) {
            let (here, hops) = (&self.words[row * width..], &self.victims[index].hops);
            let Some(first) = hops.iter().position(|(before, _)| sets_on(here, before) != 0) else {
                continue;
            };
            let next =
                self.row_of(set | 1 << index).unwrap_or_else(|| self.add_row(set | 1 << index));
            let (earlier, there) = self.words.split_at_mut(next * width);
            for (before, after) in &self.victims[index].hops[first..] {
                add_sets(there, after, sets_on(&earlier[row * width..], before));
            }
        }
    }

    /// A route that takes `set` and ends on `at`, and all the victims of the capture.
    fn retrace(&self, mut set: Set, mut at: u8) -> (Route, Bits) {
        let (mut route, mut captured) = ([0; MAX_HOPS], self.start.change.captured);
        while let Some((index, start)) = self.members(set).find_map(|(index, victim)| {
            let hops = victim.hops.iter().filter(|(_, after)| after.contains(&at));
            // From the farthest, as a path that goes straight on names the square behind a victim.
            let mut starts = hops.flat_map(|(before, _)| before.iter().rev());
            Some((index, *starts.find(|&&start| self.can_stand(set ^ 1 << index, start))?))
        }) {
            (set, at) = (set ^ 1 << index, start);
            route[set.count_ones() as usize] = self.free[usize::from(at)].place();
            captured |= self.victims[index].square.bit();
        }
        (route, captured)
    }

    fn members(&self, set: Set) -> impl Iterator<Item = (usize, &Victim)> {
        self.victims.iter().enumerate().filter(move |(index, _)| set >> index & 1 != 0)
    }

    fn haul(&self, set: Set) -> Haul {
        let is_king = |victim: &Victim| self.position.kings & victim.square.bit() != 0;
        self.members(set).fold(self.start.haul, |haul, (_, victim)| haul.and(is_king(victim)))
    }

    fn can_stand(&self, set: Set, on: u8) -> bool {
        let word = |row| self.words[row * self.free.len() + usize::from(on)];
        self.row_of(set & !WITHIN_A_ROW)
            .is_some_and(|row| word(row) >> (set & WITHIN_A_ROW) & 1 != 0)
    }

    #[inline]
    fn row_of(&self, set: Set) -> Option<usize> {
        self.rows.find(mix(set.into()), |&(known, _)| known == set).map(|&(_, row)| row as usize)
    }

    fn add_row(&mut self, set: Set) -> usize {
        let row = self.sets.len();
        self.rows.insert_unique(mix(set.into()), (set, row as u32), |&(set, _)| mix(set.into()));
        self.sets.push(set);
        self.words.resize((row + 1) * self.free.len(), 0);
        row
    }
}

/// The sets with which the piece can stand somewhere on `run`.
#[inline]
fn sets_on(row: &[u64], run: &Run) -> u64 {
    run.iter().fold(0, |sets, &square| sets | row[usize::from(square)])
}

/// Lets the piece stand anywhere on `run` with `sets`, and tells whether that is news.
#[inline]
fn add_sets(row: &mut [u64], run: &Run, sets: u64) -> bool {
    let mut added = 0;
    for &square in run {
        added |= sets & !row[usize::from(square)];
        row[usize::from(square)] |= sets;
    }
    added != 0
}
