//! Cards, what each can do, and a move in words.

use alloc::{string::String, vec::Vec};

use game_support::say;

use super::{Localize, Messages};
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
        let m = self;
        let forward_by = |steps| say!(m, "use-forward", distance = m.distance(steps));
        let swapping = || match () {
            _ if rules.has(HouseRule::Jack(JackSwaps::Any)) => say!(m, "use-swap-any"),
            _ if rules.has(HouseRule::Jack(JackSwaps::Rivals)) => say!(m, "use-swap-rivals"),
            _ => say!(m, "use-swap"),
        };
        let pushing = || match (m.distance(PUSH_STEPS), rules.has(HouseRule::FiveEnters)) {
            (distance, true) => say!(m, "use-push-entering", distance),
            (distance, false) => say!(m, "use-push", distance),
        };
        let sweeping = || match (m.distance(SWEEP_STEPS), rules.has(HouseRule::KingKillsOwn)) {
            (distance, true) => say!(m, "use-sweep-own", distance),
            (distance, false) => say!(m, "use-sweep", distance),
        };
        let phrases: [(CardSet, &dyn Fn() -> String); 9] = [
            (field, &|| say!(m, "use-field")),
            (forward, &|| forward_by(card.rank().value())),
            (high_ace, &|| forward_by(HIGH_ACE_STEPS)),
            (backward, &|| say!(m, "use-backward", distance = m.distance(BACKWARD_STEPS))),
            (split, &|| say!(m, "use-split", distance = m.distance(SPLIT_STEPS))),
            (swap, &swapping),
            (push, &pushing),
            (sweep, &sweeping),
            (burn, &|| say!(m, "use-burn")),
        ];
        phrases.iter().filter(|(cards, _)| cards.contains(card)).map(|(_, words)| words()).collect()
    }

    /// A count of steps with its noun.
    pub(super) fn distance(&self, count: u8) -> String {
        say!(self, "steps", count)
    }
}

impl Localize for Rank {
    fn localize(&self, m: &Messages) -> String {
        match self {
            Self::Ace => say!(m, "rank-ace"),
            Self::Jack => say!(m, "rank-jack"),
            Self::Queen => say!(m, "rank-queen"),
            Self::King => say!(m, "rank-king"),
            number => say!(m, "rank-number", number = number.value()),
        }
    }
}

impl Localize for Card {
    fn localize(&self, m: &Messages) -> String {
        say!(m, "card", code = self, rank = m.text(&self.rank()), suit = self.suit().symbol())
    }
}

impl Localize for CardSet {
    fn localize(&self, m: &Messages) -> String {
        if self.is_empty() {
            return say!(m, "no-cards");
        }
        m.catalogue.join(self.iter().map(|card| m.text(&card)), &say!(m, "separator-cards"))
    }
}

impl Localize for Action {
    fn localize(&self, m: &Messages) -> String {
        match *self {
            Self::Field => say!(m, "use-field"),
            Self::Forward { from, steps } => {
                say!(m, "action-forward", from, distance = m.distance(steps))
            }
            Self::Backward { from, steps } => {
                say!(m, "action-backward", from, distance = m.distance(steps))
            }
            Self::Split { first, steps, second } => {
                let [distance, rest] =
                    [steps, SPLIT_STEPS.saturating_sub(steps)].map(|steps| m.distance(steps));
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
impl Localize for Move {
    fn localize(&self, m: &Messages) -> String {
        let action = m.text(&self.action());
        match self.card() {
            Some(card) => say!(m, "move", card = m.text(&card), action),
            None => action,
        }
    }
}
