//! What happens in a game, step by step.

use core::{fmt, ops::Deref};

use arrayvec::ArrayVec;
use game_support::write_joined;
use game_trait::{Outcome, Player};

use crate::{Card, CardSet, Ending, Marble, Move, Path, Rules};

/// One thing that happens. An interface can animate events without knowing the rules.
///
/// Only a deal has a secret. A move's events start with `Played`, `Burned` or `Folded`. A later
/// release may add kinds of event, but no field to these.
// Stored data holds a variant's position in this list: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
        /// The card left over with three players, which goes on the fire pile.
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
    /// The last card of a deck has gone. The fire pile becomes the draw pile, and the deal passes.
    Reshuffled {
        /// Who deals the new deck.
        dealer: Player,
    },
}

impl Event {
    pub(crate) fn ended(ending: Ending, rules: Rules) -> Self {
        Self::Ended { ending, outcome: ending.outcome(rules) }
    }
}

/// One line of a running commentary.
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Dealt { dealer, cards_each, hand, spare } => {
                write!(f, "{dealer} deals {cards_each} cards each")?;
                hand.map_or(Ok(()), |hand| write!(f, "; you get {hand:#}"))?;
                spare.map_or(Ok(()), |spare| write!(f, "; {spare} is left over"))
            }
            Self::Played { player, mv } => write!(f, "{player} plays {mv}"),
            Self::Fielded(Marble { owner, cell }) => write!(f, "{owner}'s marble enters on {cell}"),
            Self::Moved { owner, path } => {
                write!(f, "{owner}'s marble goes from {} to {}", path.from(), path.to())
            }
            Self::Swapped(first, second) => {
                write!(f, "the marbles on {} and {} change places", first.cell, second.cell)
            }
            Self::Killed(Marble { owner, cell }) => {
                write!(f, "{owner}'s marble on {cell} is killed")
            }
            Self::BurnDue { player } => write!(f, "{player} must burn a card"),
            Self::Burned { player, card } => write!(f, "{player} burns {card}"),
            Self::Folded { player, cards } => write!(f, "{player} folds {cards:#}"),
            Self::Ended { ending, outcome } => write!(f, "{outcome}: {ending}"),
            Self::Reshuffled { dealer } => write!(f, "the cards are shuffled for {dealer} to deal"),
        }
    }
}

/// The events of one move, in order. It derefs to a slice, and never allocates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effects(ArrayVec<Event, { Self::MOST }>);

impl Effects {
    /// A King: the card, the marble's way, thirteen kills, and the end of the game or the deck.
    pub(crate) const MOST: usize = 16;

    pub(crate) const fn new() -> Self {
        Self(ArrayVec::new_const())
    }

    pub(crate) fn push(&mut self, event: Event) {
        self.0.push(event);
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

#[cfg(feature = "serde")]
impl serde::Serialize for Effects {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

/// The events, separated by semicolons.
impl fmt::Display for Effects {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_joined(f, self, "; ")
    }
}
