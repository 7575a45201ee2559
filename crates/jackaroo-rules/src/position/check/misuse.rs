//! Why exactly a card lacks a use.

use super::card_use::check_use;
use crate::cards::Card;
use crate::moves::{Action, IllegalMove, Misuse, Move, SPLIT_STEPS};
use crate::rules::{HouseOption, Rules, RulesBuilder};

impl Rules {
    /// The exact reason for which `mv` is an [`IllegalMove::WrongUse`] at this table. `None` if it
    /// is not one.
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
        if check_use(self, card, action) != Err(IllegalMove::WrongUse(card)) {
            return None;
        }
        let allows = |table: Self| check_use(table, card, action).is_ok();
        let mut house_rules = HouseOption::all().flat_map(HouseOption::values);
        let lacking = house_rules
            .find(|&rule| RulesBuilder::from(self).house(rule).build().is_ok_and(allows));
        Some(match (lacking, action) {
            (Some(rule), _) => Misuse::NeedsRule { card, rule },
            (_, Action::Field) => Misuse::CannotField(card),
            (_, Action::Forward { steps, .. }) => self.wrong_travel(card, steps, false),
            (_, Action::Backward { steps, .. }) => self.wrong_travel(card, steps, true),
            (_, Action::Split { .. }) => Misuse::CannotSplit(card),
            (_, Action::Swap { .. }) if allows(Self::default()) => Misuse::RedJack(card),
            (_, Action::Swap { .. }) => Misuse::CannotSwap(card),
            (_, Action::Burn) => Misuse::CannotBurn(card),
            (_, Action::Discard | Action::Fold) => return None,
        })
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
