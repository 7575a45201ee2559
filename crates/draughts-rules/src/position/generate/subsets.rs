//! The best captures of a piece that has too many paths to follow one by one.
//!
//! While victims stay on the board, a hop is open whenever its victim has not been taken. So it is
//! enough to know, for each set of victims, where the piece can stand once it has taken just those.
//! The 64 sets that differ only in the first six victims share a *row*, which has a word for each
//! square and a bit of that word for each set. One shift then makes a hop in all 64.

use alloc::{vec, vec::Vec};

use game_support::mix;
use hashbrown::HashTable;

use super::captures::Partial;
use crate::board::{Bits, Piece, Square, Word};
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

/// A row is used through a window so long that an index of one byte needs no check.
const WINDOW_WORDS: usize = 256;

type Window = [u64; WINDOW_WORDS];

struct Victim {
    square: Square,
    /// Where each hop over it starts and ends, as indexes into a row. On a line, the longest is first.
    hops: Vec<(u8, u8)>,
    /// A bit for each of those starts.
    starts: Bits,
}

pub(super) struct Subsets<'a> {
    position: &'a Position,
    start: Partial,
    free: Vec<Square>,
    victims: Vec<Victim>,
    kings: Set,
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
            let run = |way| {
                let line = square.ray(way).take(if as_king { usize::MAX } else { 1 });
                line.map(Square::bit).take_while(|bit| free & bit != 0).map(index)
            };
            let mut hops = Vec::new();
            game.capture_directions(piece).for_each(|way| {
                hops.extend(run(way).flat_map(|end| run(way.reverse()).map(move |at| (at, end))));
            });
            hops.reverse();
            Victim { square, starts: hops.iter().fold(0, |all, (at, _)| all | 1 << at), hops }
        };
        let squares = |bits: Bits| bits.places().map(|place| game.board.square_in(place));
        let victims = squares(position.them & !captured).take(MAX_HOPS).map(victim);
        let mut victims: Vec<Victim> = victims.filter(|victim| !victim.hops.is_empty()).collect();
        // Hops within a row are tried again and again, so they should be few. But where the rows
        // could be very many, the middle of the board comes first, as that makes them fewer.
        let off_center = |line: u8| usize::from((2 * line).abs_diff(game.board.size() - 1));
        match victims.len() {
            ..=20 => victims.sort_by_key(|victim| victim.hops.len()),
            _ => victims
                .sort_by_key(|at| off_center(at.square.row()) + off_center(at.square.column())),
        }

        let is_king = |victim: &Victim| Set::from(position.kings & victim.square.bit() != 0);
        let kings = victims.iter().rev().fold(0, |kings, victim| kings << 1 | is_king(victim));
        let (free, sets, rows, words) = (squares(free).collect(), vec![], HashTable::new(), vec![]);
        let mut subsets = Self { position, start, free, victims, kings, sets, rows, words };
        subsets.add_row(0);
        subsets.words[usize::from(index(to))] = 1;
        let (mut row, mut words) = (0, [0; WINDOW_WORDS]);
        while row < subsets.sets.len() {
            subsets.hop_within(row, &mut words);
            subsets.hop_out_of(subsets.sets[row], &words);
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

    /// Takes the first six victims in every order, and leaves a copy of the row in `words`.
    fn hop_within(&mut self, row: usize, words: &mut Window) {
        let row = &mut self.words[row * self.free.len()..][..self.free.len()];
        words[..row.len()].copy_from_slice(row);
        loop {
            for (index, (victim, without)) in self.victims.iter().zip(SETS_WITHOUT).enumerate() {
                for &(at, end) in &victim.hops {
                    words[usize::from(end)] |= (words[usize::from(at)] & without) << (1 << index);
                }
            }
            if *row == words[..row.len()] {
                return;
            }
            row.copy_from_slice(&words[..row.len()]);
        }
    }

    /// Takes each of the other victims from the row of `set`, which leads to a later row.
    fn hop_out_of(&mut self, set: Set, words: &Window) {
        let row = words[..self.free.len()].iter().rev();
        let stands = row.fold(0, |stands, &word| stands << 1 | Bits::from(word != 0));
        let others = !u64::from(set | WITHIN_A_ROW) & ((1 << self.victims.len()) - 1);
        for index in others.places().map(usize::from) {
            if self.victims[index].starts & stands != 0 {
                let next = set | 1 << index;
                let next = self.row_of(next).unwrap_or_else(|| self.add_row(next));
                let next = &mut self.words[next * self.free.len()..][..words.len()];
                for &(at, end) in &self.victims[index].hops {
                    next[usize::from(end)] |= words[usize::from(at)];
                }
            }
        }
    }

    /// A route that takes `set` and ends on `at`, and all the victims of the capture.
    fn retrace(&self, mut set: Set, mut at: u8) -> (Route, Bits) {
        let (mut route, mut captured) = ([0; MAX_HOPS], self.start.change.captured);
        // The longest hop first, as a path that goes straight on names the square behind a victim.
        while let Some((index, start)) = u64::from(set).places().find_map(|index| {
            let mut hops = self.victims[usize::from(index)].hops.iter();
            let hop =
                hops.find(|&&(start, end)| end == at && self.can_stand(set ^ 1 << index, start));
            Some((usize::from(index), hop?.0))
        }) {
            (set, at) = (set ^ 1 << index, start);
            route[set.count_ones() as usize] = self.free[usize::from(at)].place();
            captured |= self.victims[index].square.bit();
        }
        (route, captured)
    }

    fn haul(&self, set: Set) -> Haul {
        self.start.haul.and_unordered(set.count_ones(), (set & self.kings).count_ones())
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
        self.words.resize(row * self.free.len() + WINDOW_WORDS, 0);
        row
    }
}
