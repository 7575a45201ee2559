//! Whether a card has a use at all, wherever the marbles stand.

use crate::cards::{Card, CardSet, Rank};
use crate::moves::{Action, IllegalMove};
use crate::rules::{BACKWARD_STEPS, HIGH_ACE_STEPS, HouseRule, Rules};

pub(super) fn check_use(rules: Rules, card: Card, action: Action) -> Result<(), IllegalMove> {
    let (uses, rank) = (rules.uses(), card.rank());
    let cards_with_use = match action {
        Action::Field => uses.field,
        Action::Forward { steps, .. } if steps == rank.value() => uses.forward | uses.sweep,
        Action::Forward { steps: HIGH_ACE_STEPS, .. } => uses.high_ace,
        Action::Backward { steps: BACKWARD_STEPS, .. } => uses.backward,
        Action::Forward { .. } | Action::Backward { .. } => CardSet::EMPTY,
        Action::Split { .. } => uses.split,
        Action::Swap { .. } => uses.swap,
        Action::Burn => uses.burn,
        Action::Discard | Action::Fold => CardSet::ALL,
    };
    match (rank, action) {
        _ if cards_with_use.contains(card) => Ok(()),
        (Rank::Ace, Action::Forward { steps: HIGH_ACE_STEPS, .. }) => {
            Err(IllegalMove::LowAce(card))
        }
        (Rank::Queen, Action::Burn) if rules.has(HouseRule::RedQueenBurns) => {
            Err(IllegalMove::BlackQueen(card))
        }
        _ => Err(IllegalMove::WrongUse(card)),
    }
}
