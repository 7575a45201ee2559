//! The pieces as the network and the endgame tables see them.

use checkers_rules::{Color, Position, Rules, SquareSet};

/// The pieces, turned so that the side to move is Black. A position and its twin with the colours
/// swapped are then one, which halves what there is to learn and to store.
///
/// Bit 0 is square 1. The low half of each word is the mover's, and the high half the other side's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Board {
    pub(crate) men: u64,
    pub(crate) kings: u64,
}

impl Board {
    #[inline]
    pub(crate) fn of(position: &Position) -> Self {
        let pieces = join(Color::ALL.map(|color| position.pieces(color).to_bits()));
        let kings = pieces & join([position.kings().to_bits(); 2]);
        let board = Self { men: pieces ^ kings, kings };
        if position.side_to_move() == Color::Black { board } else { board.turned() }
    }

    /// The same pieces with the other side to move. Reversing a word both turns the board round
    /// and swaps the halves.
    #[inline]
    pub(crate) const fn turned(self) -> Self {
        Self { men: self.men.reverse_bits(), kings: self.kings.reverse_bits() }
    }

    #[inline]
    pub(crate) const fn occupied(self) -> u32 {
        either_side(self.men | self.kings)
    }

    /// The position with Black to move and forced captures, if it is valid.
    #[inline]
    pub(crate) fn position(self) -> Option<Position> {
        let [black, white] = halves(self.men | self.kings).map(SquareSet::from_bits);
        let kings = SquareSet::from_bits(either_side(self.kings));
        Position::from_sets(black, white, kings, Color::Black, Rules::TOURNAMENT).ok()
    }
}

#[inline]
pub(crate) const fn join([mover, other]: [u32; 2]) -> u64 {
    mover as u64 | (other as u64) << 32
}

#[inline]
pub(crate) const fn halves(word: u64) -> [u32; 2] {
    [word as u32, (word >> 32) as u32]
}

#[inline]
pub(crate) const fn either_side(word: u64) -> u32 {
    (word | word >> 32) as u32
}

/// The index of each set bit, from the lowest.
#[inline]
pub(crate) fn each_bit(mut bits: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        (bits != 0).then(|| {
            let lowest = bits.trailing_zeros();
            bits &= bits - 1;
            lowest as usize
        })
    })
}

#[inline]
pub(crate) fn piece_count(position: &Position) -> usize {
    (position.pieces(Color::Black) | position.pieces(Color::White)).len()
}
