//! What a player holds or may hold, and the worth of the cards themselves.

use jackaroo_rules::{Card, CardSet, Player, Rank, Suit};

use super::scene::Color;
use super::{ONE, Tally, Term};

pub(super) const FOURS: CardSet = with_rank(CardSet::EMPTY, Rank::Four);
pub(super) const FIVES: CardSet = with_rank(CardSet::EMPTY, Rank::Five);
pub(super) const SEVENS: CardSet = with_rank(CardSet::EMPTY, Rank::Seven);
pub(super) const JACKS: CardSet = with_rank(CardSet::EMPTY, Rank::Jack);
pub(super) const KINGS: CardSet = with_rank(CardSet::EMPTY, Rank::King);
pub(super) const FIELDERS: CardSet = with_rank(KINGS, Rank::Ace);

/// `cards` and the four of `rank`.
pub(super) const fn with_rank(mut cards: CardSet, rank: Rank) -> CardSet {
    let mut suit = 0;
    while suit < Suit::ALL.len() {
        cards.insert(Card::new(rank, Suit::ALL[suit]));
        suit += 1;
    }
    cards
}

/// How well a hand is known.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sight {
    Known,
    Hidden,
    OneHidden,
    /// It is empty, so the next deal counts.
    Undealt,
}

const SIGHTS: usize = 4;

/// Some cards out of a pool. A known hand is the whole of its pool.
pub(super) struct Hand {
    pub(super) player: Player,
    /// Whose marbles it moves.
    pub(super) color: Player,
    sight: Sight,
    pool: CardSet,
    pool_size: i32,
    size: i32,
}

impl Hand {
    pub(super) fn new(
        player: Player,
        color: Player,
        sight: Sight,
        pool: CardSet,
        size: usize,
    ) -> Self {
        Self { player, color, sight, pool, pool_size: pool.len() as i32, size: size as i32 }
    }

    /// The case of a term that goes by sight, in the `group`th of its groups.
    pub(super) fn case(&self, group: usize) -> usize {
        group * SIGHTS + self.sight as usize
    }

    /// The chance that it holds one of `cards`.
    pub(super) fn chance(&self, cards: CardSet) -> i32 {
        let wanted = cards & self.pool;
        if wanted.is_empty() {
            return 0;
        }
        if self.sight == Sight::Known {
            return ONE;
        }
        // With x such cards expected, the chance of one at least is close to x / (1 + x/2).
        let draws = wanted.len() as i32 * self.size;
        (ONE * 2 * draws / (2 * self.pool_size + draws)).min(ONE)
    }

    /// Credits the player with the chance of holding one of `cards`.
    pub(super) fn credit(&self, term: Term, cards: CardSet, tally: &mut impl Tally) {
        tally.add(self.player, term, self.case(0), self.chance(cards));
    }

    /// Counts the cards, of which those in `playable` could move a marble of `color` now.
    pub(super) fn count_cards(&self, color: &Color, playable: CardSet, tally: &mut impl Tally) {
        let (player, is_idle) = (self.player, color.runners().is_empty());
        let fielding = if color.at_home() > 0 { self.chance(FIELDERS) } else { 0 };
        tally.add(player, Term::Field, self.case(is_idle.into()), fielding);
        tally.add(player, Term::FieldAndCut, self.case(0), fielding * self.chance(FOURS) / ONE);
        if !is_idle {
            let stuck = (self.pool - playable).len() as i32 * self.size;
            tally.add(player, Term::Stuck, self.case(0), ONE * stuck / self.pool_size.max(1));
        }

        let term = match (color.at_home(), is_idle) {
            (0, _) => Term::FinishingCard,
            (_, false) => Term::RunningCard,
            (_, true) if self.sight == Sight::Known && fielding > 0 => Term::StartingCard,
            (_, true) => Term::IdleCard,
        };
        match self.sight {
            Sight::Known => {
                for card in self.pool.iter() {
                    tally.add(player, term, card.rank() as usize, ONE);
                }
                let spare = (self.pool & FIELDERS).len().saturating_sub(1) as i32;
                tally.add(player, Term::SpareFielder, color.at_home(), spare * ONE);
            }
            Sight::Undealt => {}
            _ => tally.add(player, term, Rank::ALL.len(), self.size * ONE),
        }
    }
}
