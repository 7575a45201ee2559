//! Where each position is stored, for up to six pieces.
//!
//! Positions are grouped by material, then by where the men stand, then by where the kings do, and
//! in Frisian draughts last by the kings' steps. Each set of squares is numbered by the
//! combinatorial number system. Kings are numbered among the squares still free. The two sides' men
//! are numbered apart, which is quicker, and leaves gaps where they would collide.

use alloc::{vec, vec::Vec};
use core::{fmt, ops::Range};

use draughts_core::Color;

use super::{EndgamesError, Material};
use crate::games::EnginePosition;
use crate::geometry::{Geometry, each_bit};

const MAX_INDEXED_PIECES: usize = 6;
const MAX_SQUARES: usize = 72;

/// `CHOOSE[k][n]` is the number of ways to choose `k` of `n` squares.
static CHOOSE: [[u32; MAX_SQUARES + 1]; 8] = {
    let mut table = [[0; MAX_SQUARES + 1]; 8];
    table[0] = [1; MAX_SQUARES + 1];
    let mut cell = 0;
    while cell < 7 * MAX_SQUARES {
        let (k, n) = (1 + cell / MAX_SQUARES, 1 + cell % MAX_SQUARES);
        table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
        cell += 1;
    }
    table
};

#[inline]
fn choose(squares: usize, pieces: u8) -> u64 {
    CHOOSE[usize::from(pieces % 8)][squares].into()
}

/// The tables of one game for a number of pieces, before they are built.
///
/// ```
/// use checkers_engine::{checkers_rules::Rules, generic::Plan, Endgames};
///
/// let plan = Plan::new(Rules::TOURNAMENT, 2)?;
/// assert_eq!(plan.positions(), 3_488);
/// let endgames: Endgames = plan.build()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Plan<P: EnginePosition> {
    pub(super) rules: P::Rules,
    pub(super) pieces: usize,
    pub(super) geometry: Geometry,
    /// Where each material starts. Fewer pieces come first, so a smaller set of tables is a prefix.
    starts: Vec<u64>,
    pub(super) length: u64,
}

/// The positions with Black to move that differ only in their kings. They are stored together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Block {
    pub(super) material: Material,
    pub(super) men: [u128; 2],
}

impl<P: EnginePosition> Plan<P> {
    /// The plan for up to `pieces` pieces. It can give the size of more than can be built.
    ///
    /// # Errors
    /// The rules have no tables, or `pieces` is not 2 to 6.
    pub fn new(rules: P::Rules, pieces: usize) -> Result<Self, EndgamesError> {
        let rules = P::tables_for(rules).ok_or(EndgamesError::Rules)?;
        if !(2..=MAX_INDEXED_PIECES).contains(&pieces) {
            return Err(EndgamesError::Pieces(pieces));
        }
        let (geometry, starts) = (Geometry::of::<P>(rules), vec![0; Material::CODES]);
        let mut plan = Self { rules, pieces, geometry, starts, length: 0 };
        for material in (2..=pieces).flat_map(Material::all) {
            plan.starts[material.code()] = plan.length;
            let [mover, other] = material.men.map(|men| choose(plan.man_squares(), men));
            plan.length += mover * other * plan.block_length(material);
        }
        Ok(plan)
    }

    /// How many positions the tables hold.
    pub fn positions(&self) -> u64 {
        let (row, squares) = (self.geometry.row, self.man_squares());
        let count = |material: Material| {
            // The mover's men on its back row are in nobody's way.
            let [mover, other] = material.men;
            let ways = |further: u8| {
                let left = squares - usize::from(further);
                choose(row, mover - further) * choose(squares - row, further) * choose(left, other)
            };
            (0..=mover).map(ways).sum::<u64>() * self.block_length(material)
        };
        (2..=self.pieces).flat_map(Material::all).map(count).sum()
    }

    /// A man stands on any row but the one that crowns it.
    #[inline]
    pub(super) const fn man_squares(&self) -> usize {
        self.geometry.squares - self.geometry.row
    }

    /// How many ways the steps of one side's kings can have been counted. Without men they are not.
    #[inline]
    fn step_counts(&self, material: Material, side: usize) -> u64 {
        let counted = if material.men[side] > 0 { material.kings[side] } else { 0 };
        1 + u64::from(P::max_king_steps(self.rules) * counted)
    }

    #[inline]
    pub(super) fn block_length(&self, material: Material) -> u64 {
        let (free, [mover, other]) = (self.geometry.squares - material.all_men(), material.kings);
        let placings = choose(free, mover) * choose(free - usize::from(mover), other);
        placings * self.step_counts(material, 0) * self.step_counts(material, 1)
    }

    /// Where the positions of `block` are.
    pub(super) fn places(&self, Block { material, men: [mover, other] }: Block) -> Range<u64> {
        let mut taken = Taken::new(&self.geometry, Color::Black);
        let start =
            self.start(material, [taken.men(mover, 0), taken.men(other, self.geometry.row)]);
        start..start + self.block_length(material)
    }

    #[inline]
    fn start(&self, material: Material, [mover, other]: [(u64, u8); 2]) -> u64 {
        let men_place = mover.0 * choose(self.man_squares(), other.1) + other.0;
        self.starts[material.code()] + men_place * self.block_length(material)
    }

    /// The place of a position in which both sides have pieces, and no more than the plan is for.
    #[inline]
    pub(super) fn place(&self, position: &P) -> u64 {
        let (sets, side) = (position.sets(), position.side_to_move());
        let mut taken = Taken::new(&self.geometry, side);
        let men = [taken.men(sets[0], 0), taken.men(sets[1], self.geometry.row)];
        let (mover, other) = (taken.kings(sets[2]), taken.kings(sets[3]));
        let material = Material { kings: [mover.1, other.1], men: men.map(|(_, count)| count) };
        let free = self.geometry.squares - material.all_men() - usize::from(mover.1);
        let mut place = mover.0 * choose(free, other.1) + other.0;
        if P::max_king_steps(self.rules) > 0 {
            for (of, color) in [side, !side].into_iter().enumerate() {
                let count = position.king_steps(color).map_or(0, |king| {
                    let number = |place| self.geometry.number(side, place);
                    let own = number(P::place(king.square).into());
                    let before =
                        each_bit(sets[2 + of]).filter(|&place| number(place) < own).count();
                    before as u8 * P::max_king_steps(self.rules) + king.steps
                });
                place = place * self.step_counts(material, of) + u64::from(count);
            }
        }
        self.start(material, men) + place
    }
}

/// The squares of the sets that have been numbered so far, as one side numbers them.
struct Taken<'a> {
    geometry: &'a Geometry,
    side: Color,
    squares: [u8; 8],
    count: usize,
}

impl<'a> Taken<'a> {
    #[inline]
    fn new(geometry: &'a Geometry, side: Color) -> Self {
        Self { geometry, side, squares: [u8::MAX; 8], count: 0 }
    }

    /// The number of `set` among the sets of its size that avoid the first `skipped` squares.
    #[inline]
    fn men(&mut self, set: u128, skipped: usize) -> (u64, u8) {
        self.rank(set, |square| square - skipped)
    }

    /// The same among the sets that avoid those before it.
    #[inline]
    fn kings(&mut self, set: u128) -> (u64, u8) {
        let taken = self.squares;
        self.rank(set, |square| {
            square - taken.iter().filter(|&&other| other < square as u8).count()
        })
    }

    /// The number of `set`, and its size. `free_below` counts the squares before one that it may use.
    #[inline]
    fn rank(&mut self, set: u128, free_below: impl Fn(usize) -> usize) -> (u64, u8) {
        let first = self.count;
        for place in each_bit(set) {
            self.squares[self.count % 8] = self.geometry.number(self.side, place) as u8;
            self.count += 1;
        }
        let size = self.count - first;
        // The bits rise with Black's numbers, and fall with White's.
        let nth = |n| if self.side == Color::Black { first + n } else { self.count - 1 - n };
        let term = |n: usize| choose(free_below(self.squares[nth(n) % 8].into()), n as u8 + 1);
        ((0..size).map(term).sum(), size as u8)
    }
}

impl<P: EnginePosition> fmt::Debug for Plan<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the endings of up to {} pieces in {}", self.pieces, self.rules)
    }
}

#[cfg(test)]
mod tests {
    use checkers_rules::{Position, Rules};

    use super::*;

    #[test]
    fn six_pieces_have_places_of_their_own_in_order() {
        let plan = |pieces| Plan::<Position>::new(Rules::TOURNAMENT, pieces).unwrap();
        let (mut next, plan) = (plan(MAX_INDEXED_PIECES - 1).length, plan(MAX_INDEXED_PIECES));
        for material in Material::all(MAX_INDEXED_PIECES) {
            assert_eq!(plan.starts[material.code()], next, "{material:?}");
            let [mover, other] = material.men.map(|men| choose(28, men));
            let end = next + mover * other * plan.block_length(material);
            for block in plan.blocks(material).step_by(97).take(20) {
                let places = plan.places(block);
                let found = plan.positions_of(block).map(|position| plan.place(&position));
                assert!(places.start >= next && found.take(600).eq(places.clone().take(600)));
                next = places.end;
            }
            assert!(next <= end, "{material:?}");
            next = end;
        }
        assert_eq!(next, plan.length);
    }
}
