//! The reasons for which a move is refused.

use core::fmt;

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
    #[error("the game is over")]
    GameOver,
    /// No one can move until the cards are dealt.
    #[error("the cards must be dealt first")]
    DealDue,
    /// The mover does not hold this card.
    #[error("the card {0} is not in the hand")]
    CardNotHeld(Card),
    /// The mover must burn a card, which is written as a discard.
    #[error("a card must be burned: discard one")]
    BurnDue,
    /// The mover throws cards away while holding a legal play. Only the mover is shown one.
    #[error(fmt = write_play_forced)]
    PlayForced(Option<Move>),
    /// The mover has no play, and at this table must then fold.
    #[error("with no play at this table the whole hand goes: fold")]
    FoldDue,
    /// This table has no folding.
    #[error("there is no folding at this table")]
    NoFolding,
    /// The card cannot be used in that way, wherever the marbles stand.
    #[cfg_attr(feature = "serde", serde(rename = "misuse"))]
    #[error("{0}")]
    WrongUse(#[from] Misuse),
    /// No other player holds a card to burn.
    #[error("the next player holds no card to burn")]
    NothingToBurn,
    /// There is no marble to field.
    #[error("there is no marble at home")]
    HomeEmpty,
    /// The base, which is this cell, holds a marble of its own colour.
    #[error("the base, {0}, already holds a marble of its own colour")]
    BaseTaken(Cell),
    /// There is no marble on this cell.
    #[error("there is no marble on {0}")]
    NoMarble(Cell),
    /// The marble on this cell is not the mover's to move.
    #[error("the marble on {0} is another player's")]
    NotYourMarble(Cell),
    /// A 5 cannot push the marble on this cell, which is its own base.
    #[error("the marble on {0} stands on its own base, and cannot be pushed")]
    OnOwnBase(Cell),
    /// A protected marble is in the way.
    #[error("the marble on {from} cannot pass or kill the protected marble on {protected}")]
    BlockedByProtected {
        /// The marble that moves.
        from: Cell,
        /// The marble in its way.
        protected: Cell,
    },
    /// A marble of the same colour is in the way.
    #[error("the marble on {from} cannot pass or land on its own colour on {own}")]
    BlockedByOwn {
        /// The marble that moves.
        from: Cell,
        /// The marble in its way.
        own: Cell,
    },
    /// The marble would kill one that stands on its base.
    #[error("the marble on {from} cannot kill on its own base, {base}: only fielding can")]
    KillOnBase {
        /// The marble that moves.
        from: Cell,
        /// Its base.
        base: Cell,
    },
    /// The marble on this cell would go beyond `s4`.
    #[error("the marble on {0} would go beyond s4")]
    Overshoot(Cell),
    /// The marble on this cell is in the safe zone, and cannot go backward or be swapped.
    #[error("the marble on {0} is in the safe zone, where it only moves forward")]
    InSafeZone(Cell),
    /// The marble on this cell is protected, and cannot be swapped.
    #[error("the marble on {0} is protected, and cannot be swapped")]
    SwapProtected(Cell),
    /// The second marble of a swap, on this cell, has the colour of the first.
    #[error("the marble on {0} has the same colour: swap with another player's")]
    SwapSameColor(Cell),
    /// The second part of a split moves the marble that the first part left on this cell.
    #[error("the two parts of a 7 need different marbles, and the one on {0} has just moved")]
    SplitSameMarble(Cell),
    /// The first part of a split would end the game.
    #[error("all seven steps must be used, and the first part would end the game")]
    SplitEndsGame,
    /// This player, who is to resign or to lose on time, has no seat at the table.
    #[error("there is no {0} at this table")]
    NoSuchPlayer(Player),
    /// A deal was refused by [`GameState::resolve`](game_trait::GameState::resolve).
    #[error("{0}")]
    Deal(#[from] DealError),
    /// Under `keep-order`, a swap or a 4 would change the order of two of the mover's marbles.
    #[error("the marbles on {from} and {other} must keep their order at this table")]
    ChangesOrder {
        /// The marble that moves.
        from: Cell,
        /// The marble that it would overtake, or fall behind.
        other: Cell,
    },
    /// Under `no-base-swap`, the marble on this cell, which is a base, cannot be swapped.
    #[error("the marble on {0} stands on a base, and cannot be swapped at this table")]
    SwapOffBase(Cell),
    /// Under `jack=rivals`, the marble on this cell is the partner's, and cannot be swapped.
    #[error("the marble on {0} is the partner's: at this table, swap with a rival's")]
    SwapPartner(Cell),
    /// Under `pass-one`, the marble would pass two others.
    #[error("the marble on {from} may pass only one marble, and {second} holds a second")]
    PassesTwo {
        /// The marble that moves.
        from: Cell,
        /// The second marble in its way.
        second: Cell,
    },
    /// Under `shut-gate`, the marble would pass another on its branch cell to enter its safe zone.
    #[error("the marble on {from} cannot enter its safe zone past the marble on {gate}")]
    GateShut {
        /// The marble that moves.
        from: Cell,
        /// Its branch cell.
        gate: Cell,
    },
}

fn write_play_forced(play: &Option<Move>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match play {
        Some(mv) => write!(f, "play is compulsory, and {mv} is legal"),
        None => f.write_str("play is compulsory, and there is a legal play"),
    }
}
