//! The words for an illegal move and for an invalid position.

use core::fmt;

use game_support::padded;

use crate::moves::IllegalMove;
use crate::position::SetupError;

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::DealDue => f.write_str("the cards must be dealt first"),
            Self::CardNotHeld(card) => write!(f, "the card {card} is not in the hand"),
            Self::BurnDue => f.write_str("a card must be burned: discard one"),
            Self::PlayForced(Some(mv)) => write!(f, "play is compulsory, and {mv} is legal"),
            Self::PlayForced(None) => f.write_str("play is compulsory, and there is a legal play"),
            Self::FoldDue => f.write_str("with no play at this table the whole hand goes: fold"),
            Self::NoFolding => f.write_str("there is no folding at this table"),
            Self::WrongUse(reason) => write!(f, "{reason}"),
            Self::NothingToBurn => f.write_str("the next player holds no card to burn"),
            Self::HomeEmpty => f.write_str("there is no marble at home"),
            Self::BaseTaken(cell) => {
                write!(f, "the base, {cell}, already holds a marble of its own colour")
            }
            Self::NoMarble(cell) => write!(f, "there is no marble on {cell}"),
            Self::NotYourMarble(cell) => write!(f, "the marble on {cell} is another player's"),
            Self::OnOwnBase(cell) => {
                write!(f, "the marble on {cell} stands on its own base, and cannot be pushed")
            }
            Self::BlockedByProtected { from, protected } => write!(
                f,
                "the marble on {from} cannot pass or kill the protected marble on {protected}"
            ),
            Self::BlockedByOwn { from, own } => {
                write!(f, "the marble on {from} cannot pass or land on its own colour on {own}")
            }
            Self::KillOnBase { from, base } => write!(
                f,
                "the marble on {from} cannot kill on its own base, {base}: only fielding can"
            ),
            Self::Overshoot(cell) => write!(f, "the marble on {cell} would go beyond s4"),
            Self::InSafeZone(cell) => {
                write!(f, "the marble on {cell} is in the safe zone, where it only moves forward")
            }
            Self::SwapProtected(cell) => {
                write!(f, "the marble on {cell} is protected, and cannot be swapped")
            }
            Self::SwapSameColor(cell) => {
                write!(f, "the marble on {cell} has the same colour: swap with another player's")
            }
            Self::SplitSameMarble(cell) => write!(
                f,
                "the two parts of a 7 need different marbles, and the one on {cell} has just moved"
            ),
            Self::SplitEndsGame => {
                f.write_str("all seven steps must be used, and the first part would end the game")
            }
            Self::NoSuchPlayer(player) => write!(f, "there is no {player} at this table"),
            Self::Deal(error) => write!(f, "{error}"),
            Self::ChangesOrder { from, other } => {
                write!(f, "the marbles on {from} and {other} must keep their order at this table")
            }
            Self::SwapOffBase(cell) => {
                write!(
                    f,
                    "the marble on {cell} stands on a base, and cannot be swapped at this table"
                )
            }
            Self::SwapPartner(cell) => {
                write!(
                    f,
                    "the marble on {cell} is the partner's: at this table, swap with a rival's"
                )
            }
            Self::PassesTwo { from, second } => {
                write!(
                    f,
                    "the marble on {from} may pass only one marble, and {second} holds a second"
                )
            }
            Self::GateShut { from, gate } => {
                write!(
                    f,
                    "the marble on {from} cannot enter its safe zone past the marble on {gate}"
                )
            }
        })
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match self {
            Self::NoSuchPlayer(player) => write!(f, "there is no {player} at this table"),
            Self::OffTrack { cell, track_length } => write!(
                f,
                "there is no cell {cell} on a track of {track_length} cells, numbered from 0"
            ),
            Self::CellTwice(cell) => write!(f, "two marbles stand on {cell}"),
            Self::TooManyMarbles(player) => write!(f, "{player} has more than four marbles"),
            Self::TwoWinners => f.write_str("two teams have won"),
            Self::CardTwice(card) => write!(f, "the card {card} is in two places"),
            Self::DealDueWithCards(player) => {
                write!(f, "a deal is due, but {player} still holds cards")
            }
            Self::DrawPileSize(count) => {
                write!(f, "the remaining rounds cannot deal out a draw pile of {count} cards")
            }
            Self::HandTooLarge { player, dealt } => {
                write!(f, "{player} holds more than the {dealt} cards dealt in this round")
            }
            Self::MoverHasNoCards(player) => write!(f, "{player} is to move, but holds no card"),
            Self::HandOutOfTurn { player, expected, found } => write!(
                f,
                "{player}'s hand does not fit the turn order: its size is {found}, and must be {expected}"
            ),
            Self::NoBurning => f.write_str("a burn is due, but no card forces one in normal mode"),
            Self::BurnBeforeFirstCard => f.write_str("a burn is due before the round's first card"),
        })
    }
}
