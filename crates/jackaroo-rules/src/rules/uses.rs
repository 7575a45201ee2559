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

/// The uses that vary between tables. No rank has two, so one set holds them all.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Powers {
    /// The Aces that go 11, the 5s that push, the 10s and Queens that burn, the Jacks that move and
    /// the Kings that sweep.
    cards: CardSet,
    /// The byte of [`Uses::unlike_black`] that holds the Jacks and the Queens.
    unlike_black: u8,
}

const JACKS_BYTE: u8 = 4 * Rank::Jack as u8;

impl Powers {
    pub(super) const NONE: Self = Self { cards: CardSet::EMPTY, unlike_black: 0 };

    #[inline]
    pub(super) const fn of(rules: Rules) -> Self {
        use HouseRule::{
            FivePushes, KingSweeps, LowAce, QueenBurns, RedJack, RedQueenBurns, TenBurns,
        };
        const fn when(holds: bool, rank: Rank) -> u64 {
            if holds { CardSet::of_rank(rank).0 } else { 0 }
        }
        let is_complex = matches!(rules.mode, Mode::Complex);
        let all = when(!rules.departs(LowAce), Rank::Ace)
            | when(is_complex || rules.departs(FivePushes), Rank::Five)
            | when(is_complex || rules.departs(TenBurns), Rank::Ten)
            | when(rules.departs(QueenBurns), Rank::Queen)
            | when(is_complex || rules.departs(KingSweeps), Rank::King);
        let red = when(rules.departs(RedJack), Rank::Jack)
            | when(rules.departs(RedQueenBurns), Rank::Queen);
        let only_red = red & CardSet::RED.0 & !all;
        Self { cards: CardSet(all | only_red), unlike_black: (only_red >> JACKS_BYTE) as u8 }
    }
}

impl Rules {
    #[inline]
    pub(crate) fn uses(self) -> Uses {
        use Rank::{Ace, Five, Four, Jack, King, Queen, Seven, Ten};
        let all = CardSet::of_rank;
        let empowered = |rank| all(rank) & self.powers.cards;
        Uses {
            field: all(Ace) | all(King),
            forward: !(all(Four) | all(Jack) | all(King)) | empowered(Jack),
            high_ace: empowered(Ace),
            backward: all(Four),
            split: all(Seven),
            swap: all(Jack) - empowered(Jack),
            push: empowered(Five),
            sweep: empowered(King),
            burn: empowered(Ten) | empowered(Queen),
            unlike_black: CardSet(u64::from(self.powers.unlike_black) << JACKS_BYTE),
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
        if self.unlike_black.is_empty() {
            return hand.first_suits();
        }
        (hand - self.unlike_black).first_suits() | (hand & self.unlike_black).first_suits()
    }
}
