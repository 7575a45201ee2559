//! Events and endings as lines of commentary.

use core::fmt;

use game_support::{padded, write_joined};

use crate::board::Marble;
use crate::moves::{Effects, Ending, Event};

/// One line of a running commentary.
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match *self {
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
        })
    }
}

/// The events, separated by semicolons.
impl fmt::Display for Effects {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| write_joined(f, self, "; "))
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match self {
            Self::AllSafe(team) => write!(f, "all of {team}'s marbles are safe"),
            Self::Resignation(player) => write!(f, "{player} resigned"),
            Self::Timeout(player) => write!(f, "{player} ran out of time"),
            Self::Abandonment => f.write_str("the game was abandoned"),
        })
    }
}
