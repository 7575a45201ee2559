//! What happens in a game, step by step.

use core::ops::Deref;

use arrayvec::ArrayVec;
use game_trait::{Outcome, Player};

use super::ending::Ending;
use super::packed::Move;
use crate::board::{Marble, Path};
use crate::cards::{Card, CardSet};
use crate::rules::Rules;

/// One thing that happens. An interface can animate events without knowing the rules.
///
/// Only a deal has a secret. A move's events start with `Played`, `Burned` or `Folded`. A later
/// release may add kinds of event, but no field to these.
// Stored data holds a variant's position in this list: add new ones at the end, and to `KINDS` in
// `stored/events.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Event {
    /// A round is dealt.
    Dealt {
        /// Who deals.
        dealer: Player,
        /// How many cards each player gets.
        cards_each: u8,
        /// The viewer's cards. `None` for a spectator.
        hand: Option<CardSet>,
        /// The card left over by the standard deal for three players, which goes on the fire pile.
        spare: Option<Card>,
    },
    /// A card is played or discarded.
    Played {
        /// Whose card it is.
        player: Player,
        /// The card and its use.
        #[cfg_attr(feature = "serde", serde(rename = "move"))]
        mv: Move,
    },
    /// A marble comes from home to its base.
    Fielded(Marble),
    /// A marble travels.
    Moved {
        /// Whose colour it is.
        owner: Player,
        /// Its way, cell by cell.
        #[cfg_attr(feature = "unstable-typescript", tsify(type = "Cell[]"))]
        path: Path,
    },
    /// Two marbles, given as they stood before, change places.
    Swapped(Marble, Marble),
    /// A marble is sent home by the one that has just been fielded or moved.
    Killed(Marble),
    /// A player is told to burn a card.
    BurnDue {
        /// Who must.
        player: Player,
    },
    /// A player burns a card, and so loses the turn.
    Burned {
        /// Whose card it is.
        player: Player,
        /// The card.
        card: Card,
    },
    /// A player throws the whole hand on the fire pile.
    Folded {
        /// Whose hand it is.
        player: Player,
        /// The cards.
        cards: CardSet,
    },
    /// The game is won, or stopped.
    Ended {
        /// Why.
        ending: Ending,
        /// Who won, if anyone did.
        outcome: Outcome,
    },
    /// A deck's last round is over. All the cards become the draw pile, and the deal passes.
    Reshuffled {
        /// Who deals the new deck.
        dealer: Player,
    },
}

impl Event {
    pub(crate) fn ended(ending: Ending, rules: Rules) -> Self {
        Self::Ended { ending, outcome: ending.outcome(rules) }
    }

    /// The card on top of the fire pile after `event`, if `before` was there.
    pub(crate) fn top_card_after(before: Option<Card>, event: &Self) -> Option<Card> {
        match *event {
            Self::Played { mv, .. } => mv.card(),
            Self::Burned { card, .. } | Self::Dealt { spare: Some(card), .. } => Some(card),
            Self::Folded { cards, .. } => cards.iter().next_back(),
            Self::Reshuffled { .. } => None,
            _ => before,
        }
    }
}

/// The events of one move, in order. It derefs to a slice, and never allocates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effects(ArrayVec<Event, { Self::MAX_EVENTS }>);

impl Effects {
    /// A King: the card, the marble's way, thirteen kills, and the end of the game or the deck.
    pub(crate) const MAX_EVENTS: usize = 16;

    pub(crate) const fn new() -> Self {
        Self(ArrayVec::new_const())
    }

    pub(crate) fn push(&mut self, event: Event) {
        self.0.push(event);
    }

    /// The colour and the way of each marble that travels. A fielding and a swap have none.
    pub fn paths(&self) -> impl Iterator<Item = (Player, Path)> + Clone {
        self.iter().filter_map(|&event| match event {
            Event::Moved { owner, path } => Some((owner, path)),
            _ => None,
        })
    }

    /// The marbles that are sent home.
    pub fn victims(&self) -> impl Iterator<Item = Marble> + Clone {
        self.iter().filter_map(|&event| match event {
            Event::Killed(victim) => Some(victim),
            _ => None,
        })
    }
}

impl Deref for Effects {
    type Target = [Event];

    fn deref(&self) -> &[Event] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a Effects {
    type Item = &'a Event;
    type IntoIter = core::slice::Iter<'a, Event>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
