//! What the network is told about a position.

use draughts_core::Color;

use crate::games::{EnginePosition, Searchable, Sets};
use crate::geometry::{Geometry, each_bit};

/// Reads positions of one board.
#[derive(Clone, Debug)]
pub(super) struct Reader {
    pub(super) geometry: Geometry,
    /// For each side, every other row. The parity of the pieces on those tells who runs out of
    /// waiting moves first.
    alternate_rows: [u128; 2],
    /// For each side, two squares of its far row. Its men never stand there, so those inputs are
    /// free for two facts that a small network would find hard to work out.
    spare: [[u128; 2]; 2],
    /// Which second layer each number of pieces uses.
    phases: [u8; 128],
}

impl Reader {
    pub(super) fn new(geometry: Geometry) -> Self {
        let geometry @ Geometry { squares, row, pieces, .. } = geometry.unmirrored();
        let alternate = |side| geometry.bits(side, (0..squares).filter(|n| n / row % 2 == 0));
        let spare = |side| [0, 1].map(|n| geometry.bits(side, [squares - row + n].into_iter()));
        let phase = |count: usize| {
            [5, 8, 11, 14, 18].into_iter().filter(|of_24| count * 24 > of_24 * pieces).count() as u8
        };
        Self {
            alternate_rows: Color::ALL.map(alternate),
            spare: Color::ALL.map(spare),
            phases: core::array::from_fn(phase),
            geometry,
        }
    }

    /// The pieces, with who has the opposition and whether a capture is threatened, and the phase.
    #[inline(always)]
    pub(super) fn read<P: Searchable>(&self, position: &P) -> (Sets, usize) {
        let (mut sets, side) = (position.sets(), position.side_to_move());
        let occupied = sets[0] | sets[1] | sets[2] | sets[3];
        let [opposition, threat] = self.spare[side as usize];
        let parity = (occupied & self.alternate_rows[side as usize]).count_ones() % 2;
        sets[0] |= if parity == 1 { opposition } else { 0 };
        sets[0] |= if position.can_capture(!side) { threat } else { 0 };
        (sets, self.phases[occupied.count_ones() as usize % 128].into())
    }

    /// The input for the bit in `place` of one of the [`Sets`].
    #[inline(always)]
    pub(super) fn input(&self, side: Color, set: usize, place: usize) -> usize {
        set * self.geometry.squares + self.geometry.number(side, place)
    }
}

/// A bit for each input, and the phase of the game in the last byte.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inputs(pub [u64; 5]);

impl Inputs {
    /// Gives the inputs of any position on this board, for the side to move.
    pub fn reader<P: EnginePosition>(geometry: Geometry) -> impl Fn(&P) -> Self + Clone {
        let reader = Reader::new(geometry);
        move |position| {
            let (sets, phase) = reader.read(position);
            let mut words = [0, 0, 0, 0, (phase as u64) << 56];
            for (set, bits) in sets.into_iter().enumerate() {
                let inputs =
                    each_bit(bits).map(|at| reader.input(position.side_to_move(), set, at));
                inputs.for_each(|input| words[input / 64] |= 1 << (input % 64));
            }
            Self(words)
        }
    }

    /// Visits the index of each input that is on.
    #[inline]
    pub fn for_each(mut self, mut visit: impl FnMut(usize)) {
        self.0[4] &= u64::MAX >> 8;
        for (word, bits) in self.0.into_iter().enumerate() {
            each_bit(bits.into()).for_each(|bit| visit(64 * word + bit));
        }
    }

    /// Which second layer to use.
    #[inline]
    pub const fn phase(self) -> usize {
        (self.0[4] >> 56) as usize
    }
}
