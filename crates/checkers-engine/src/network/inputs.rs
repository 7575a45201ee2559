//! What the network is told about a position.

use checkers_rules::Position;

use crate::board::{Board, each_bit};

/// The mover's men never stand on squares 29 to 32, so those inputs are free for two facts that a
/// small network would find hard to work out.
const HAS_THE_OPPOSITION: u64 = 1 << 28;
const IS_THREATENED: u64 = 1 << 29;

/// The parity of the pieces on these rows tells who runs out of waiting moves first.
const ALTERNATE_ROWS: u32 = 0x0F0F_0F0F;

/// The inputs that are on, and the phase of the game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inputs {
    pub(super) words: [u64; 2],
}

impl Inputs {
    /// The inputs for the side to move.
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let board = Board::of(position);
        let parity = u64::from((board.occupied() & ALTERNATE_ROWS).count_ones() % 2);
        let threat = u64::from(position.can_capture(!position.side_to_move()));
        let facts = (parity * HAS_THE_OPPOSITION) | (threat * IS_THREATENED);
        Self { words: [board.men | facts, board.kings] }
    }

    /// The index of each input that is on.
    #[inline]
    pub fn active(self) -> impl Iterator<Item = usize> {
        each_bit(self.words[0]).chain(each_bit(self.words[1]).map(|bit| 64 + bit))
    }

    /// Which second layer to use.
    #[inline(always)]
    pub fn phase(self) -> usize {
        let [men, kings] = self.words;
        let board = Board { men: men & !(HAS_THE_OPPOSITION | IS_THREATENED), kings };
        match board.occupied().count_ones() {
            ..=5 => 0,
            6..=8 => 1,
            9..=11 => 2,
            12..=14 => 3,
            15..=18 => 4,
            _ => 5,
        }
    }
}
