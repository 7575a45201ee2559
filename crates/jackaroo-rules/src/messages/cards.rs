//! Cards, what each can do, and a move in words.

use alloc::{string::String, vec::Vec};

use game_support::say;

use super::{Messages, Position, Voice, Words};
use crate::cards::{Card, CardSet, Rank};
use crate::moves::{Action, Move, SPLIT_STEPS};
use crate::rules::{
    BACKWARD_STEPS, HIGH_ACE_STEPS, HouseRule, JackSwaps, PUSH_STEPS, Rules, SWEEP_STEPS, Uses,
};

impl Messages {
    /// What `card` can do at a table with these rules: one phrase for each use.
    pub fn card_uses(&self, card: Card, rules: Rules) -> Vec<String> {
        // Every field is named, so a new use of a card does not compile until it has its words.
        let Uses {
            field,
            forward,
            high_ace,
            backward,
            split,
            swap,
            push,
            sweep,
            burn,
            unlike_black: _,
        } = rules.uses();
        let m = &self.0;
        let forward_by = |steps| say!(m, "use-forward", distance = distance(m, steps));
        let swapping = || match () {
            _ if rules.has(HouseRule::Jack(JackSwaps::Any)) => say!(m, "use-swap-any"),
            _ if rules.has(HouseRule::Jack(JackSwaps::Rivals)) => say!(m, "use-swap-rivals"),
            _ => say!(m, "use-swap"),
        };
        let pushing = || match (distance(m, PUSH_STEPS), rules.has(HouseRule::FiveEnters)) {
            (distance, true) => say!(m, "use-push-entering", distance),
            (distance, false) => say!(m, "use-push", distance),
        };
        let sweeping = || match (distance(m, SWEEP_STEPS), rules.has(HouseRule::KingKillsOwn)) {
            (distance, true) => say!(m, "use-sweep-own", distance),
            (distance, false) => say!(m, "use-sweep", distance),
        };
        let phrases: [(CardSet, &dyn Fn() -> String); 9] = [
            (field, &|| say!(m, "use-field")),
            (forward, &|| forward_by(card.rank().value())),
            (high_ace, &|| forward_by(HIGH_ACE_STEPS)),
            (backward, &|| say!(m, "use-backward", distance = distance(m, BACKWARD_STEPS))),
            (split, &|| say!(m, "use-split", distance = distance(m, SPLIT_STEPS))),
            (swap, &swapping),
            (push, &pushing),
            (sweep, &sweeping),
            (burn, &|| say!(m, "use-burn")),
        ];
        phrases.iter().filter(|(cards, _)| cards.contains(card)).map(|(_, words)| words()).collect()
    }
}

/// A count of steps with its noun.
pub(super) fn distance(m: &Voice, count: u8) -> String {
    say!(m, "steps", count)
}

impl Words<Position> for Rank {
    fn localize(&self, m: &Voice) -> String {
        match self {
            Self::Ace => say!(m, "rank-ace"),
            Self::Jack => say!(m, "rank-jack"),
            Self::Queen => say!(m, "rank-queen"),
            Self::King => say!(m, "rank-king"),
            number => say!(m, "rank-number", number = number.value()),
        }
    }
}

impl Words<Position> for Card {
    fn localize(&self, m: &Voice) -> String {
        say!(m, "card", code = self, rank = m.text(&self.rank()), suit = self.suit().symbol())
    }
}

impl Words<Position> for CardSet {
    fn localize(&self, m: &Voice) -> String {
        if self.is_empty() {
            return say!(m, "no-cards");
        }
        m.catalogue.join(self.iter().map(|card| m.text(&card)), &say!(m, "separator-cards"))
    }
}

impl Words<Position> for Action {
    fn localize(&self, m: &Voice) -> String {
        match *self {
            Self::Field => say!(m, "use-field"),
            Self::Forward { from, steps } => {
                say!(m, "action-forward", from, distance = distance(m, steps))
            }
            Self::Backward { from, steps } => {
                say!(m, "action-backward", from, distance = distance(m, steps))
            }
            Self::Split { first, steps, second } => {
                let [distance, rest] =
                    [steps, SPLIT_STEPS.saturating_sub(steps)].map(|steps| distance(m, steps));
                say!(m, "action-split", first, distance, second, rest)
            }
            Self::Swap { own, other } => say!(m, "action-swap", first = own, second = other),
            Self::Burn => say!(m, "use-burn"),
            Self::Discard => say!(m, "action-discard"),
            Self::Fold => say!(m, "action-fold"),
        }
    }
}

/// The move in words. Its `Display` is the notation.
impl Words<Position> for Move {
    fn localize(&self, m: &Voice) -> String {
        let action = m.text(&self.action());
        match self.card() {
            Some(card) => say!(m, "move", card = m.text(&card), action),
            None => action,
        }
    }
}
