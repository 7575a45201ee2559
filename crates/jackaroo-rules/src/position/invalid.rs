//! The reasons for which a setup is refused.

use game_trait::Player;

use crate::board::Cell;
use crate::cards::Card;

/// Why a setup is not a valid position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum SetupError {
    /// This player has no seat at the table.
    #[error("there is no {0} at this table")]
    NoSuchPlayer(Player),
    /// A marble stands beyond the end of the track.
    #[error("there is no cell {cell} on a track of {track_length} cells, numbered from 0")]
    OffTrack {
        /// Its cell.
        cell: Cell,
        /// How many cells the track has.
        track_length: usize,
    },
    /// Two marbles stand on this cell.
    #[error("two marbles stand on {0}")]
    CellTwice(Cell),
    /// This player has five marbles or more.
    #[error("{0} has more than four marbles")]
    TooManyMarbles(Player),
    /// Two teams have all their marbles safe.
    #[error("two teams have won")]
    TwoWinners,
    /// This card is in two places.
    #[error("the card {0} is in two places")]
    CardTwice(Card),
    /// A deal is due, and this player holds cards.
    #[error("a deal is due, but {0} still holds cards")]
    DealDueWithCards(Player),
    /// The draw pile has this many cards, which the remaining rounds cannot deal out.
    #[error("the remaining rounds cannot deal out a draw pile of {0} cards")]
    DrawPileSize(usize),
    /// A hand is larger than the round's deal.
    #[error("{player} holds more than the {dealt} cards dealt in this round")]
    HandTooLarge {
        /// Whose hand it is.
        player: Player,
        /// How many cards each player was dealt.
        dealt: usize,
    },
    /// This player is to move, and holds no card.
    #[error("{0} is to move, but holds no card")]
    MoverHasNoCards(Player),
    /// A hand's size does not fit the turn order.
    #[error(
        "{player}'s hand does not fit the turn order: its size is {found}, and must be {expected}"
    )]
    HandOutOfTurn {
        /// Whose hand it is.
        player: Player,
        /// The size that the mover's hand implies.
        expected: usize,
        /// Its size.
        found: usize,
    },
    /// A burn is due at a table where no card forces one.
    #[error("a burn is due, but no card forces one in normal mode")]
    NoBurning,
    /// A burn is due before anyone has played in this round.
    #[error("a burn is due before the round's first card")]
    BurnBeforeFirstCard,
}
