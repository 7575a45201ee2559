//! What each card can do at a table.

use super::house_rule::HouseRule;
use super::table::{Mode, Rules};
use crate::cards::{Card, CardSet, Rank};

/// The steps of a 4.
pub(crate) const BACKWARD_STEPS: u8 = 4;
/// The steps of a 5.
pub(crate) const PUSH_STEPS: u8 = 5;
/// The Ace's second count.
pub(crate) const HIGH_ACE_STEPS: u8 = 11;
/// The steps of a King.
pub(crate) const SWEEP_STEPS: u8 = 13;

/// For each use, the cards that have it. The generator and the referee both read this table.
#[derive(Clone, Copy)]
pub(crate) struct Uses {
    pub(crate) field: CardSet,
    /// By the card's face value, killing only where the marble lands.
    pub(crate) forward: CardSet,
    pub(crate) high_ace: CardSet,
    pub(crate) backward: CardSet,
    pub(crate) split: CardSet,
    pub(crate) swap: CardSet,
    /// Moving another colour's marble.
    pub(crate) push: CardSet,
    /// Forward, killing all on the way.
    pub(crate) sweep: CardSet,
    pub(crate) burn: CardSet,
    /// The red cards whose uses differ from those of the black cards of their rank.
    pub(crate) unlike_black: CardSet,
}

impl Rules {
    /// A few bit operations, and constants at a standard table: cheaper than carrying the result in
    /// every position.
    #[inline]
    pub(crate) fn uses(self) -> Uses {
        use HouseRule::{
            FivePushes, KingSweeps, LowAce, QueenBurns, RedJack, RedQueenBurns, TenBurns,
        };
        use Rank::{Ace, Five, Four, Jack, King, Queen, Seven, Ten};
        let all = CardSet::of_rank;
        let red = |rank| all(rank) & CardSet::RED;
        let when = |holds: bool, cards| if holds { cards } else { CardSet::EMPTY };
        let complex_or = |rule| self.mode == Mode::Complex || self.has(rule);

        let moving_jacks = when(self.has(RedJack), red(Jack));
        let burning_queens =
            when(self.has(QueenBurns), all(Queen)) | when(self.has(RedQueenBurns), red(Queen));
        Uses {
            field: all(Ace) | all(King),
            forward: !(all(Four) | all(Jack) | all(King)) | moving_jacks,
            high_ace: when(!self.has(LowAce), all(Ace)),
            backward: all(Four),
            split: all(Seven),
            swap: all(Jack) - moving_jacks,
            push: when(complex_or(FivePushes), all(Five)),
            sweep: when(complex_or(KingSweeps), all(King)),
            burn: when(complex_or(TenBurns), all(Ten)) | burning_queens,
            unlike_black: moving_jacks | when(!self.has(QueenBurns), burning_queens),
        }
    }
}

impl Uses {
    /// The cards that do the same as `card`, and so share its entries in a move list.
    #[inline]
    pub(crate) fn cards_like(self, card: Card) -> CardSet {
        let rank = CardSet::of_rank(card.rank());
        if self.unlike_black.contains(card) {
            rank & self.unlike_black
        } else {
            rank - self.unlike_black
        }
    }

    /// The cards of `hand` under which its moves are listed: the first of those that do the same.
    #[inline]
    pub(crate) fn listed_cards(self, hand: CardSet) -> CardSet {
        (hand - self.unlike_black).first_suits() | (hand & self.unlike_black).first_suits()
    }
}
