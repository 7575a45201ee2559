//! The ways to use a card.

use crate::board::Cell;

/// How a card is used. A cell is that of the marble before the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `AS out`: brings a marble from home to its base.
    Field,
    /// `AS 0+11`: moves a marble forward.
    Forward {
        /// The marble.
        from: Cell,
        /// How far, from 1 to 13.
        steps: u8,
    },
    /// `4H 0-4`: moves a marble backward.
    Backward {
        /// The marble.
        from: Cell,
        /// How far, from 1 to 13.
        steps: u8,
    },
    /// `7D 20+2,3+5`: moves one marble forward, then another by the rest of seven.
    Split {
        /// The marble that moves first.
        first: Cell,
        /// How far it goes, from 1 to 6.
        steps: u8,
        /// The marble that takes the rest.
        second: Cell,
    },
    /// `JC 3~40`: swaps two marbles.
    Swap {
        /// The mover's marble. Under `jack=any` it may be anyone's.
        own: Cell,
        /// Another player's.
        other: Cell,
    },
    /// `TH burn`: makes the next player burn a card, and so lose the turn.
    Burn,
    /// `9S discard`: throws the card away, for want of a play or as a forced burn.
    Discard,
    /// `fold`: throws the whole hand away, under [`HouseRule::Fold`](crate::HouseRule::Fold).
    Fold,
}

/// The steps that the two parts of a split share.
pub(crate) const SPLIT_STEPS: u8 = 7;

pub(crate) const MAX_STEPS: u8 = 13;
