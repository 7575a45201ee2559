//! Whether a card has a use at all, wherever the marbles stand, and why not.

use crate::cards::{Card, CardSet, Rank};
use crate::moves::{Action, Misuse, Move, SPLIT_STEPS};
use crate::rules::{BACKWARD_STEPS, HIGH_ACE_STEPS, HouseOption, HouseRule, Rules, RulesBuilder};

impl Rules {
    /// Why the card of `mv` lacks that use at this table, which every check of the move reports as
    /// an [`IllegalMove::WrongUse`](crate::IllegalMove::WrongUse). `None` if it has the use.
    ///
    /// ```
    /// use jackaroo_rules::Rules;
    ///
    /// let reason = Rules::default().misuse("4H 10+4".parse()?).ok_or("a 4 cannot go forward")?;
    /// assert_eq!(reason.to_string(), "the card 4H goes backward, not forward");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn misuse(self, mv: Move) -> Option<Misuse> {
        let (card, action) = (mv.card()?, mv.action());
        let allows = |table: Self| table.cards_with_use(card.rank(), action).contains(card);
        let lacking = || {
            let mut house_rules = HouseOption::all().flat_map(HouseOption::values);
            house_rules.find(|&rule| RulesBuilder::from(self).house(rule).build().is_ok_and(allows))
        };
        let needs_rule = |otherwise| match lacking() {
            Some(rule) => Misuse::NeedsRule { card, rule },
            None => otherwise,
        };
        Some(match (card.rank(), action) {
            _ if allows(self) => return None,
            (Rank::Ace, Action::Forward { steps: HIGH_ACE_STEPS, .. }) => Misuse::LowAce(card),
            (Rank::Queen, Action::Burn) if self.has(HouseRule::RedQueenBurns) => {
                Misuse::BlackQueen(card)
            }
            (Rank::Jack, Action::Swap { .. }) => Misuse::RedJack(card),
            (Rank::Jack | Rank::King, Action::Forward { steps, .. }) => {
                needs_rule(self.wrong_travel(card, steps, false))
            }
            (_, Action::Field) => Misuse::CannotField(card),
            (_, Action::Forward { steps, .. }) => self.wrong_travel(card, steps, false),
            (_, Action::Backward { steps, .. }) => self.wrong_travel(card, steps, true),
            (_, Action::Split { .. }) => Misuse::CannotSplit(card),
            (_, Action::Swap { .. }) => Misuse::CannotSwap(card),
            (_, Action::Burn) => needs_rule(Misuse::CannotBurn(card)),
            (_, Action::Discard | Action::Fold) => return None,
        })
    }

    fn cards_with_use(self, rank: Rank, action: Action) -> CardSet {
        let uses = self.uses();
        match action {
            Action::Field => uses.field,
            Action::Forward { steps, .. } if steps == rank.value() => uses.forward | uses.sweep,
            Action::Forward { steps: HIGH_ACE_STEPS, .. } => uses.high_ace,
            Action::Backward { steps: BACKWARD_STEPS, .. } => uses.backward,
            Action::Forward { .. } | Action::Backward { .. } => CardSet::EMPTY,
            Action::Split { .. } => uses.split,
            Action::Swap { .. } => uses.swap,
            Action::Burn => uses.burn,
            Action::Discard | Action::Fold => CardSet::ALL,
        }
    }

    fn wrong_travel(self, card: Card, steps: u8, backward: bool) -> Misuse {
        let uses = self.uses();
        match (backward, uses.backward.contains(card)) {
            (false, true) => Misuse::OnlyBackward(card),
            (_, false) if !(uses.forward | uses.sweep).contains(card) => Misuse::CannotTravel(card),
            (true, false) => Misuse::OnlyForward(card),
            _ if uses.split.contains(card) && steps < SPLIT_STEPS => {
                Misuse::PartOfSeven { card, rest: SPLIT_STEPS - steps }
            }
            _ => Misuse::WrongCount { card, steps },
        }
    }
}
