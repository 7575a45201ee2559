//! The moves that take one of the mover's marbles forward by a whole card.

use game_support::table;

use super::lane::{Counts, Route};
use crate::board::Cell;
use crate::cards::{Card, CardSet, Suit};
use crate::moves::{Action, Move, MoveList};
use crate::rules::{HIGH_ACE_STEPS, Uses};

/// The forward moves that a hand offers, as a set of bits.
///
/// A card that goes its face value has the bit that it has in a [`CardSet`]. An Ace that goes 11 has
/// one of the four bits after the Kings.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strides(u64);

const HIGH_ACES: usize = CardSet::ALL.len();

/// The card and the steps that a bit of [`Strides`] stands for.
const fn stride(bit: usize) -> (Card, u8) {
    match bit.checked_sub(HIGH_ACES) {
        Some(suit) => (Card(suit as u8), HIGH_ACE_STEPS),
        None => (Card(bit as u8), Card(bit as u8).rank().value()),
    }
}

/// The strides that go one of `counts`.
const fn strides_of(counts: usize) -> u64 {
    let (mut strides, mut bit) = (0, 0);
    while bit < HIGH_ACES + Suit::ALL.len() {
        strides |= (counts as u64 >> (stride(bit).1 - 1) & 1) << bit;
        bit += 1;
    }
    strides
}

/// As [`strides_of`], from two small tables, for up to 8 steps and for more, in place of one of
/// 8,192 entries.
#[inline(always)]
fn look_up(counts: Counts) -> u64 {
    static STRIDES: [[u64; 256]; 2] =
        [table!(0, |counts| strides_of(counts)), table!(0, |counts| strides_of(counts << 8))];
    let [short, long, ..] = counts.to_le_bytes().map(usize::from);
    STRIDES[0][short] | STRIDES[1][long]
}

impl Strides {
    #[inline]
    pub(super) fn new(cards: CardSet, uses: Uses) -> Self {
        Self((cards & uses.forward).0 | (cards & uses.high_ace).0 << HIGH_ACES)
    }

    /// The cards of those that go one of `counts`.
    #[inline]
    pub(super) fn cards(self, counts: Counts) -> CardSet {
        let strides = self.0 & look_up(counts);
        CardSet(strides | strides >> HIGH_ACES) & CardSet::ALL
    }

    /// Lists those that the marble on `from`, which has this `route`, can make.
    #[inline(always)]
    pub(super) fn list(self, from: Cell, route: Route, moves: &mut MoveList) {
        static UP_TO: [u64; 32] = table!(0, |limit| strides_of((1 << limit) - 1));
        static MOVES: [Move; 64] = table!(Move::FOLD, |bit| {
            let (card, steps) = stride(bit);
            Move::pack(card, Action::Forward { from: Cell(0), steps })
        });
        let mut playable = UP_TO[route.limit as usize % 32];
        if route.exceptions != 0 {
            playable ^= look_up(route.exceptions);
        }
        playable &= self.0;
        while playable != 0 {
            moves.push(MOVES[playable.trailing_zeros() as usize].starting_on(from));
            playable &= playable - 1;
        }
    }
}
