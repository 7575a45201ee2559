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
    NoSuchPlayer(Player),
    /// A marble stands beyond the end of the track.
    OffTrack {
        /// Its cell.
        cell: Cell,
        /// How many cells the track has.
        track_length: usize,
    },
    /// Two marbles stand on this cell.
    CellTwice(Cell),
    /// This player has five marbles or more.
    TooManyMarbles(Player),
    /// Two teams have all their marbles safe.
    TwoWinners,
    /// This card is in two places.
    CardTwice(Card),
    /// A deal is due, and this player holds cards.
    DealDueWithCards(Player),
    /// The draw pile has this many cards, which the remaining rounds cannot deal out.
    DrawPileSize(usize),
    /// A hand is larger than the round's deal.
    HandTooLarge {
        /// Whose hand it is.
        player: Player,
        /// How many cards each player was dealt.
        dealt: usize,
    },
    /// This player is to move, and holds no card.
    MoverHasNoCards(Player),
    /// A hand's size does not fit the turn order.
    HandOutOfTurn {
        /// Whose hand it is.
        player: Player,
        /// The size that the mover's hand implies.
        expected: usize,
        /// Its size.
        found: usize,
    },
    /// A burn is due at a table where no card forces one.
    NoBurning,
    /// A burn is due before anyone has played in this round.
    BurnBeforeFirstCard,
}
