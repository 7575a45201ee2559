//! A hand as bit masks.

use super::lane::Runner;
use crate::board::Cell;
use crate::cards::{Card, CardSet, Rank};
use crate::moves::{Action, Move};
use crate::rules::Mode;

/// The cards under which a hand's moves are listed: the first suit of each rank.
#[derive(Clone, Copy)]
pub(super) struct Hand {
    listed: u64,
    /// Four bits for each count of steps from 1, with a bit for the suit of the card that moves a
    /// marble that far. Most cards move their face value, so this is nearly `listed` itself.
    forward: u64,
}

const fn cards_of(rank: Rank) -> u64 {
    CardSet::of_rank(rank).0
}

/// The Ace's eleven steps take the place of the Jack, which does not move.
const HIGH_ACE: u32 = 4 * Rank::Jack as u32;

impl Hand {
    #[inline(always)]
    pub(super) fn new(cards: CardSet, mode: Mode) -> Self {
        const SPADES: u64 = CardSet::ALL.0 / 0b1111;
        // Subtracting a spade clears the first suit of each rank. The clubs stop the borrow.
        let listed = cards.0 & !((cards.0 | SPADES << 3) - SPADES);
        let still_king = if mode == Mode::Complex { 0 } else { cards_of(Rank::King) };
        let movers = listed & !(cards_of(Rank::Four) | cards_of(Rank::Jack) | still_king);
        Self { listed, forward: movers | (listed & cards_of(Rank::Ace)) << HIGH_ACE }
    }

    #[inline(always)]
    pub(super) const fn card(self, rank: Rank) -> Option<Card> {
        CardSet(self.listed & cards_of(rank)).first()
    }

    /// Calls `add` with each move that takes the marble on `from` forward by a whole card.
    #[inline(always)]
    pub(super) fn list_forward(self, from: Cell, runner: Runner, mut add: impl FnMut(Move)) {
        /// The move that each bit of `forward` stands for.
        static MOVES: [Move; 64] = game_support::table!(Move::FOLD, |bit| {
            let (bit, steps) = (bit as u8, bit as u8 / 4 + 1);
            let card = Card(if steps == Rank::Jack.value() { bit % 4 } else { bit });
            Move::pack(card, Action::Forward { from: Cell(0), steps })
        });
        /// The bits of `forward` for fewer steps than the index.
        static SHORTER_THAN: [u64; 33] = game_support::table!(0, |steps| !u64::MAX
            .unbounded_shl(4 * (steps as u32).saturating_sub(1)));
        let mut playable = self.forward & SHORTER_THAN[runner.walls.trailing_zeros() as usize];
        if runner.squatter != 0 {
            // Only a marble right behind its base meets one. The Ace would land on it, and a King
            // kills all that it passes.
            playable &= !(cards_of(Rank::Ace) | cards_of(Rank::King));
        }
        while playable != 0 {
            add(MOVES[playable.trailing_zeros() as usize].starting_on(from));
            playable &= playable - 1;
        }
    }
}
