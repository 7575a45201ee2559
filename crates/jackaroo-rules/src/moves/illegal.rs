//! The reasons for which a move is refused.

use game_trait::Player;

use super::misuse::Misuse;
use super::packed::Move;
use crate::board::Cell;
use crate::cards::{Card, DealError};

/// Why a move is not legal here.
///
/// A call that takes no seat names no card but that of the move. A call that has checked the seat
/// may tell of the mover's hand, so send its reason to the mover alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// No one can move until the cards are dealt.
    DealDue,
    /// The mover does not hold this card.
    CardNotHeld(Card),
    /// The mover must burn a card, which is written as a discard.
    BurnDue,
    /// The mover throws cards away while holding a legal play. Only the mover is shown one.
    PlayForced(Option<Move>),
    /// The mover has no play, and at this table must then fold.
    FoldDue,
    /// This table has no folding.
    NoFolding,
    /// The card cannot be used in that way, wherever the marbles stand.
    #[cfg_attr(feature = "serde", serde(rename = "misuse"))]
    WrongUse(#[from] Misuse),
    /// No other player holds a card to burn.
    NothingToBurn,
    /// There is no marble to field.
    HomeEmpty,
    /// The base, which is this cell, holds a marble of its own colour.
    BaseTaken(Cell),
    /// There is no marble on this cell.
    NoMarble(Cell),
    /// The marble on this cell is not the mover's to move.
    NotYourMarble(Cell),
    /// A 5 cannot push the marble on this cell, which is its own base.
    OnOwnBase(Cell),
    /// A protected marble is in the way.
    BlockedByProtected {
        /// The marble that moves.
        from: Cell,
        /// The marble in its way.
        protected: Cell,
    },
    /// A marble of the same colour is in the way.
    BlockedByOwn {
        /// The marble that moves.
        from: Cell,
        /// The marble in its way.
        own: Cell,
    },
    /// The marble would kill one that stands on its base.
    KillOnBase {
        /// The marble that moves.
        from: Cell,
        /// Its base.
        base: Cell,
    },
    /// The marble on this cell would go beyond `s4`.
    Overshoot(Cell),
    /// The marble on this cell is in the safe zone, and cannot go backward or be swapped.
    InSafeZone(Cell),
    /// The marble on this cell is protected, and cannot be swapped.
    SwapProtected(Cell),
    /// The second marble of a swap, on this cell, has the colour of the first.
    SwapSameColor(Cell),
    /// The second part of a split moves the marble that the first part left on this cell.
    SplitSameMarble(Cell),
    /// The first part of a split would end the game.
    SplitEndsGame,
    /// This player, who is to resign or to lose on time, has no seat at the table.
    NoSuchPlayer(Player),
    /// A deal was refused by [`GameState::resolve`](game_trait::GameState::resolve).
    Deal(#[from] DealError),
    /// Under `keep-order`, a swap or a 4 would change the order of two of the mover's marbles.
    ChangesOrder {
        /// The marble that moves.
        from: Cell,
        /// The marble that it would overtake, or fall behind.
        other: Cell,
    },
    /// Under `no-base-swap`, the marble on this cell, which is a base, cannot be swapped.
    SwapOffBase(Cell),
    /// Under `jack=rivals`, the marble on this cell is the partner's, and cannot be swapped.
    SwapPartner(Cell),
    /// Under `pass-one`, the marble would pass two others.
    PassesTwo {
        /// The marble that moves.
        from: Cell,
        /// The second marble in its way.
        second: Cell,
    },
    /// Under `shut-gate`, the marble would pass another on its branch cell to enter its safe zone.
    GateShut {
        /// The marble that moves.
        from: Cell,
        /// Its branch cell.
        gate: Cell,
    },
}
