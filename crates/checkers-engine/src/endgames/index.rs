//! Where each position is stored, for up to six pieces.
//!
//! Positions are grouped by material, then by where the men stand, then by where the kings do.
//! Each set of squares is numbered by the combinatorial number system. Kings are numbered among the
//! squares still free. The two sides' men are numbered apart, which is quicker, and leaves gaps
//! where they would collide.

use alloc::{vec, vec::Vec};

use crate::board::{Board, each_bit, either_side, halves, join};

pub(super) const MAX_INDEXED_PIECES: usize = 6;
/// A man stands on any row but the one that crowns it.
const MAN_SQUARES: usize = 28;
const MOVER_MAN_SQUARES: u32 = (1 << MAN_SQUARES) - 1;

/// `CHOOSE[k][n]` is the number of ways to choose `k` of `n` squares.
static CHOOSE: [[u32; 33]; 8] = {
    let mut table = [[0; 33]; 8];
    table[0] = [1; 33];
    let mut cell = 0;
    while cell < 7 * 32 {
        let (k, n) = (1 + cell / 32, 1 + cell % 32);
        table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
        cell += 1;
    }
    table
};

#[inline]
fn choose(squares: usize, pieces: usize) -> u64 {
    CHOOSE[pieces % 8][squares].into()
}

/// The pieces of an ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Material {
    /// The kings of the side to move, and of the other side.
    pub kings: [u8; 2],
    /// Their men.
    pub men: [u8; 2],
}

impl Material {
    /// Every material of exactly `pieces` in which both sides have some.
    pub(super) fn all(pieces: usize) -> impl Iterator<Item = Self> {
        let kinds =
            (0..1 << 12).map(|code: u16| [0, 3, 6, 9].map(|shift| (code >> shift) as u8 % 8));
        kinds
            .map(|[a, b, c, d]| Self { kings: [a, b], men: [c, d] })
            .filter(move |material| material.is_contested() && material.pieces() == pieces)
    }

    pub(super) fn pieces(self) -> usize {
        self.kings.into_iter().chain(self.men).map(usize::from).sum()
    }

    pub(super) fn is_contested(self) -> bool {
        (0..2).all(|side| self.kings[side] > 0 || self.men[side] > 0)
    }

    #[inline]
    fn code(self) -> usize {
        let ([a, b], [c, d]) = (self.kings.map(usize::from), self.men.map(usize::from));
        a | b << 3 | c << 6 | d << 9
    }

    /// How many ways the kings can stand, once the men do.
    #[inline]
    pub(super) fn king_placings(self) -> u64 {
        let free = 32 - usize::from(self.men[0] + self.men[1]);
        let [mover, other] = self.kings.map(usize::from);
        choose(free, mover) * choose(free - mover, other)
    }

    fn places(self) -> u64 {
        let [mover, other] = self.men.map(|men| choose(MAN_SQUARES, men.into()));
        mover * other * self.king_placings()
    }

    /// How many ways the men can stand. The mover's men on its back row are in nobody's way.
    pub(super) fn men_placing_count(self) -> u64 {
        let [mover, other] = self.men.map(usize::from);
        let ways = |further: usize| {
            choose(4, mover - further) * choose(24, further) * choose(MAN_SQUARES - further, other)
        };
        (0..=mover).map(ways).sum()
    }

    /// Every way for the men to stand.
    pub(super) fn men_placings(self) -> impl Iterator<Item = u64> {
        subsets(MOVER_MAN_SQUARES, self.men[0]).flat_map(move |mover| {
            let others = subsets(MOVER_MAN_SQUARES.reverse_bits() & !mover, self.men[1]);
            others.map(move |other| join([mover, other]))
        })
    }

    /// Every board with these men, in the order in which they are stored.
    pub(super) fn boards(self, men: u64) -> impl Iterator<Item = Board> {
        let free = !either_side(men);
        subsets(free, self.kings[0]).flat_map(move |mover| {
            let others = subsets(free & !mover, self.kings[1]);
            others.map(move |other| Board { men, kings: join([mover, other]) })
        })
    }
}

/// Every set of `size` of the squares in `among`, in ascending order.
fn subsets(among: u32, size: u8) -> impl Iterator<Item = u32> {
    let lowest = move |count: u32| {
        each_bit(among.into()).take(count as usize).fold(0, |set, square| set | 1 << square)
    };
    core::iter::successors(Some(lowest(size.into())), move |&set: &u32| {
        // The carry runs through the lowest run of the set, and across the squares not among these.
        let raised = (set | !among).checked_add(set & set.wrapping_neg())? & among;
        (set != 0).then(|| raised | lowest(u32::from(size) - raised.count_ones()))
    })
}

/// The number of `set` among the sets of its size that avoid `taken`, and that size.
#[inline]
fn rank(set: u32, taken: u32) -> (u64, u8) {
    each_bit(set.into()).fold((0, 0), |(rank, size), square| {
        let free_below = square - (taken & ((1 << square) - 1)).count_ones() as usize;
        (rank + choose(free_below, usize::from(size) + 1), size + 1)
    })
}

/// The place of `board` among those with the same men, and its kings' counts.
#[inline]
pub(super) fn king_place(board: Board, men: usize) -> (u64, [u8; 2]) {
    let (taken, [mover, other]) = (either_side(board.men), halves(board.kings));
    let ((major, movers), (minor, others)) = (rank(mover, taken), rank(other, taken | mover));
    (major * choose(32 - men - usize::from(movers), others.into()) + minor, [movers, others])
}

/// Where each material starts. Fewer pieces come first, so a smaller set of tables is a prefix.
#[derive(Clone)]
pub(super) struct Index {
    starts: Vec<u64>,
    pub(super) places: u64,
}

impl Index {
    pub(super) fn new(pieces: usize) -> Self {
        let mut index = Self { starts: vec![0; 1 << 12], places: 0 };
        for material in (2..=pieces).flat_map(Material::all) {
            index.starts[material.code()] = index.places;
            index.places += material.places();
        }
        index
    }

    /// The place of a board on which both sides have pieces, and no more than the index is for.
    #[inline]
    pub(super) fn place(&self, board: Board) -> u64 {
        let [mover, other] = halves(board.men);
        let ((major, movers), (minor, others)) = (rank(mover, 0), rank(other >> 4, 0));
        let (king_place, kings) = king_place(board, usize::from(movers + others));
        let material = Material { kings, men: [movers, others] };
        let men_place = major * choose(MAN_SQUARES, others.into()) + minor;
        self.starts[material.code()] + men_place * material.king_placings() + king_place
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn six_pieces_have_places_of_their_own_in_order() {
        let index = Index::new(MAX_INDEXED_PIECES);
        let mut next = Index::new(MAX_INDEXED_PIECES - 1).places;
        for material in Material::all(MAX_INDEXED_PIECES) {
            let end = next + material.places();
            for men in material.men_placings().step_by(97).take(20) {
                let places: Vec<_> =
                    material.boards(men).take(600).map(|board| index.place(board)).collect();
                assert!(places[0] >= next && places.windows(2).all(|pair| pair[1] == pair[0] + 1));
                next = places[0] + material.king_placings();
            }
            assert!(next <= end, "{material:?}");
            next = end;
        }
        assert_eq!(next, index.places);
    }
}
