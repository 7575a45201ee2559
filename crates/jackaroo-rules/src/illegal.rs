//! The reasons for which a move is refused.

use game_trait::Player;

use crate::{Card, Cell, DealError, Move};

/// Why a move is not legal here.
///
/// A reason mentions nothing but the board and the mover's own hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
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
    /// The mover throws cards away while holding a legal play. This is one.
    #[error("play is compulsory, and {0} is legal")]
    PlayForced(Move),
    /// The mover has no play, and at this table must then fold.
    #[error("with no play at this table the whole hand goes: fold")]
    FoldDue,
    /// This table has no folding.
    #[error("there is no folding at this table")]
    NoFolding,
    /// This card cannot be used in that way at this table.
    #[error("the card {0} cannot be played that way at this table")]
    WrongUse(Card),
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
    #[error(transparent)]
    Deal(#[from] DealError),
}
