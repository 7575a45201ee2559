//! The taps that make up a move on a screen, and the reasons for refusing one.

use game_trait::Player;

use super::illegal::IllegalMove;
use super::packed::Move;
use crate::board::{Cell, Place};
use crate::cards::Card;

/// Something on the screen that a player can tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Tap {
    /// A card in the hand.
    Card(Card),
    /// A marble, or where it is to go.
    Place(Place),
    /// The button that makes the next player burn a card.
    Burn,
    /// The button that throws the chosen card away, for want of a play or as a forced burn.
    Discard,
    /// The button that throws the whole hand away.
    Fold,
}

impl From<Card> for Tap {
    fn from(card: Card) -> Self {
        Self::Card(card)
    }
}

impl From<Place> for Tap {
    fn from(place: Place) -> Self {
        Self::Place(place)
    }
}

/// What a selection asks for next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Stage {
    /// Nothing: it is not the viewer's turn.
    Waiting,
    /// A card, or the fold where that is the only move.
    Card,
    /// The card's use: a marble, a home, the burn or the discard.
    Use,
    /// Where the chosen marble goes.
    Destination,
    /// The other marble of a swap.
    OtherMarble,
    /// The marble that takes this many steps, the rest of a 7.
    RestOfSeven(u8),
    /// Nothing: the taps make this move.
    Ready(Move),
}

impl Stage {
    /// The move that the taps make, once they make one.
    pub fn ready(self) -> Option<Move> {
        if let Self::Ready(mv) = self { Some(mv) } else { None }
    }
}

/// Why a tap leads to no legal move. It tells of the viewer's hand, and of no other secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum TapError {
    /// Another player is to move.
    #[error("it is another player's turn")]
    OutOfTurn,
    /// The move that the tap means is illegal.
    #[error("{0}")]
    Illegal(#[from] IllegalMove),
    /// This card has no play, and another has.
    #[error("the card {0} has no play, and another has")]
    NoPlay(Card),
    /// A card must be chosen first.
    #[error("choose a card first")]
    CardDue,
    /// This card is chosen already. Step back to choose another.
    #[error("the card {0} is chosen: step back to choose another")]
    CardChosen(Card),
    /// A marble that is out of home must be chosen now.
    #[error("choose a marble that is out of home")]
    MarbleDue,
    /// The chosen marble's destination must be chosen now.
    #[error("choose where the marble goes")]
    DestinationDue,
    /// The move is complete.
    #[error("the move is complete: play it, or step back")]
    MoveReady,
    /// This table's board has no such place.
    #[error("there is no such place on this board")]
    NoSuchPlace,
    /// The home or safe zone is that of this player, whose marbles the viewer does not move.
    #[error("that place belongs to {0}, whose marbles you do not move")]
    OthersPlace(Player),
    /// The card does not take the chosen marble to that place.
    #[error("the card does not take the marble there")]
    OutOfReach,
    /// The marble on this cell can be swapped with no other.
    #[error("there is no marble to swap with the one on {0}")]
    NothingToSwap(Cell),
    /// No other marble could take this many steps, the rest of the 7.
    #[error("no other marble could go the remaining {0}")]
    NoRest(u8),
}
