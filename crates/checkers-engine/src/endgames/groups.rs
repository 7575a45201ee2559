//! Listing the positions of the tables, in groups that only a move of progress can leave.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use draughts_core::{Color, KingSteps, Piece};

use super::Material;
use super::index::{Block, Plan};
use crate::games::EnginePosition;
use crate::geometry::each_bit;

/// What the blocks of one group share: how many rows the men have come, the material, and the men's
/// squares, or their rows where they can step sideways. It is the same for both sides' views.
pub(super) type GroupKey = (Reverse<u8>, Material, [u8; 5]);

impl<P: EnginePosition> Plan<P> {
    /// Every block with this many pieces and men, by group, and the furthest advanced first.
    pub(super) fn grouped_blocks(&self, pieces: usize, men: usize) -> Vec<(GroupKey, Block)> {
        let materials = Material::all(pieces).filter(|material| material.all_men() == men);
        let blocks = materials.flat_map(|material| self.blocks(material));
        let mut keyed: Vec<_> = blocks.map(|block| (self.group_key(block), block)).collect();
        keyed.sort_unstable();
        keyed
    }

    fn group_key(&self, Block { material, men }: Block) -> GroupKey {
        let row = self.geometry.row;
        let width = if P::men_step_sideways(self.rules) { row } else { 1 };
        let numbers = |side: Color| {
            each_bit(men[side as usize]).map(move |place| self.geometry.number(side, place))
        };
        let advance = Color::ALL.into_iter().flat_map(numbers).map(|number| number / row);
        let advance = Reverse(advance.sum::<usize>() as u8);
        let seen_by = |side: Color, material: Material| {
            let mut squares = [0; 5];
            let own_first = numbers(side).chain(numbers(!side));
            squares.iter_mut().zip(own_first).for_each(|(at, number)| *at = (number / width) as u8);
            let (own, others) = squares[..material.all_men()].split_at_mut(material.men[0].into());
            [own, others].into_iter().for_each(<[u8]>::sort_unstable);
            (advance, material, squares)
        };
        seen_by(Color::Black, material).min(seen_by(Color::White, material.turned()))
    }

    /// Every way for the men to stand.
    pub(super) fn blocks(&self, material: Material) -> impl Iterator<Item = Block> + use<P> {
        let [own, others] = Color::ALL.map(|side| self.geometry.bits(side, 0..self.man_squares()));
        subsets(own, material.men[0]).flat_map(move |mover| {
            let others = subsets(others & !mover, material.men[1]);
            others.map(move |other| Block { material, men: [mover, other] })
        })
    }

    /// Every position of `block`, in the order in which they are stored.
    pub(super) fn positions_of(&self, block: Block) -> impl Iterator<Item = P> + use<P> {
        let (rules, Block { material, men }) = (self.rules, block);
        let free = self.geometry.bits(Color::Black, 0..self.geometry.squares) & !(men[0] | men[1]);
        let placings = subsets(free, material.kings[0]).flat_map(move |mover| {
            let others = subsets(free & !mover, material.kings[1]);
            others.map(move |other| P::from_sets([men[0], men[1], mover, other], rules))
        });
        placings.flat_map(move |position| {
            let counted = (P::max_king_steps(rules) > 0).then(|| counted(position, material));
            [position].into_iter().chain(counted.into_iter().flatten().skip(1))
        })
    }
}

/// `position` with each way that the steps of its kings can have been counted.
fn counted<P: EnginePosition>(position: P, material: Material) -> Vec<P> {
    let mut positions = vec![position];
    for side in Color::ALL.into_iter().filter(|&side| material.men[side as usize] > 0) {
        let squares = position.squares().into_iter();
        let kings = squares.filter(|&square| position.piece_at(square) == Some(Piece::King(side)));
        let steps = 1..=P::max_king_steps(position.rules());
        let counts: Vec<_> = kings
            .flat_map(|square| steps.clone().map(move |steps| KingSteps { square, steps }))
            .collect();
        let each = |&plain: &P| {
            [plain].into_iter().chain(counts.iter().map(move |&king| plain.with_king_steps(king)))
        };
        positions = positions.iter().flat_map(each).collect();
    }
    positions
}

/// Every set of `size` of the squares in `among`, in ascending order.
fn subsets(among: u128, size: u8) -> impl Iterator<Item = u128> {
    let lowest = move |count: usize| each_bit(among).take(count).fold(0, |set, at| set | 1 << at);
    core::iter::successors(Some(lowest(size.into())), move |&set: &u128| {
        // The carry runs through the lowest run of the set, and across the squares not among these.
        let raised = (set | !among).checked_add(set & set.wrapping_neg())? & among;
        (set != 0).then(|| raised | lowest(usize::from(size) - each_bit(raised).count()))
    })
}
