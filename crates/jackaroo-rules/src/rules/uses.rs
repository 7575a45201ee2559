//! What each card can do at a table.

use game_trait::Player;

use super::house_rule::HouseRule;
use super::table::{Mode, Rules};
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::moves::Action;

/// The steps of a 4.
pub(crate) const BACKWARD_STEPS: u8 = 4;

/// The steps of a 5.
pub(crate) const PUSH_STEPS: u8 = 5;

impl Rules {
    /// Whether `card` can be used in this way, wherever the marbles stand.
    #[inline(always)]
    pub(crate) fn allows(self, card: Card, action: Action) -> bool {
        let rank = card.rank();
        match action {
            Action::Field => matches!(rank, Rank::Ace | Rank::King),
            Action::Forward { steps, .. } => self.forward_steps(card).any(|count| count == steps),
            Action::Backward { steps, .. } => rank == Rank::Four && steps == BACKWARD_STEPS,
            Action::Split { .. } => rank == Rank::Seven,
            Action::Swap { .. } => rank == Rank::Jack && !self.is_moving_jack(card),
            Action::Burn => self.burns_with(rank),
            Action::Discard | Action::Fold => true,
        }
    }

    /// The counts by which `card` moves one marble forward.
    pub(crate) fn forward_steps(self, card: Card) -> impl Iterator<Item = u8> {
        let moves_its_value = match card.rank() {
            Rank::Four => false,
            Rank::Jack => self.is_moving_jack(card),
            Rank::King => self.mode() == Mode::Complex,
            _ => true,
        };
        let high_ace = (card.rank() == Rank::Ace).then_some(11);
        moves_its_value.then_some(card.rank().value()).into_iter().chain(high_ace)
    }

    /// Whether a card of `rank` may move a marble of another colour.
    #[inline(always)]
    pub(crate) fn pushes_with(self, rank: Rank) -> bool {
        rank == Rank::Five && self.mode() == Mode::Complex
    }

    /// Whether a marble of `owner` turns into its safe zone when `pusher` pushes it.
    #[inline(always)]
    pub(crate) fn push_turns_in(self, pusher: Player, owner: Player) -> bool {
        self.partner_of(pusher) == Some(owner) || self.has(HouseRule::FiveEnters)
    }

    #[inline(always)]
    pub(crate) fn burns_with(self, rank: Rank) -> bool {
        match rank {
            Rank::Ten => self.mode() == Mode::Complex,
            Rank::Queen => self.has(HouseRule::QueenBurns),
            _ => false,
        }
    }

    /// The cards that a house rule changes in a way that only the referee knows.
    #[inline(always)]
    pub(crate) fn refereed_cards(self) -> CardSet {
        let under = |rule, cards| if self.has(rule) { cards } else { CardSet::EMPTY };
        under(HouseRule::PassOwn, CardSet::ALL)
            | under(HouseRule::Lap, CardSet::ALL)
            | under(HouseRule::KingKillsOwn, CardSet::of_rank(Rank::King))
            | under(HouseRule::RedJack, CardSet::of_rank(Rank::Jack))
    }

    fn is_moving_jack(self, card: Card) -> bool {
        self.has(HouseRule::RedJack) && card.rank() == Rank::Jack && card.suit().is_red()
    }

    /// The cards that do the same as `card`, and so share its entries in a move list.
    #[inline(always)]
    pub(crate) fn cards_like(self, card: Card) -> CardSet {
        if !self.has(HouseRule::RedJack) || card.rank() != Rank::Jack {
            return CardSet::of_rank(card.rank());
        }
        let suits = Suit::ALL.into_iter().filter(|suit| suit.is_red() == card.suit().is_red());
        suits.map(|suit| Card::new(Rank::Jack, suit)).collect()
    }

    /// The cards of `hand` under which its moves are listed: the first of each kind.
    #[inline(always)]
    pub(crate) fn listed_cards(self, mut hand: CardSet) -> impl Iterator<Item = Card> {
        core::iter::from_fn(move || {
            hand.first().inspect(|&card| hand = hand - self.cards_like(card))
        })
    }
}
