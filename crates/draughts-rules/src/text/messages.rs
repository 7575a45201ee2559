//! The sentences that tell why a game ended, and why a move is refused.

use core::fmt;

use game_support::padded;

use crate::moves::{Ending, IllegalMove, Move};
use crate::rules::{Endgame, Priority};

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match *self {
            Self::NoPieces(loser) => write!(f, "{} wins: {loser} has no pieces", !loser),
            Self::Blocked(loser) => write!(f, "{} wins: {loser} cannot move", !loser),
            Self::Resignation(loser) => write!(f, "{} wins: {loser} resigned", !loser),
            Self::Timeout(loser) => write!(f, "{} wins: {loser} ran out of time", !loser),
            Self::Adjudication(Some(loser)) => write!(f, "{} wins: the game was awarded", !loser),
            Self::Adjudication(None) => f.write_str("draw: the game was declared drawn"),
            Self::Abandonment => f.write_str("no result: the game was abandoned"),
            Self::Agreement => f.write_str("draw by agreement"),
            Self::Repetition => f.write_str("draw by repetition"),
            Self::NoProgress => f.write_str("draw: too many moves without progress"),
            Self::Endgame(Endgame::OnePieceEach) => f.write_str("draw: each side has one piece"),
            Self::Endgame(endgame) => write!(f, "draw: no win in time with {endgame}"),
            Self::WonGiveaway(winner) => write!(f, "{winner} wins: {winner} has no move left"),
            Self::WonBreakthrough(winner) => write!(f, "{winner} wins: {winner} has a king"),
        })
    }
}

impl fmt::Display for Endgame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::KingAgainstOneOrTwo => "one or two pieces against a king",
            Self::KingAgainstThree => "three pieces against a king",
            Self::KingOnLongDiagonal => "three pieces against a king on the long diagonal",
            Self::KingAgainstThreeKings => "three or more kings against one",
            Self::FourOrFivePieces => "four or five pieces on the board",
            Self::SixOrSevenPieces => "six or seven pieces on the board",
            Self::KingAgainstTwoKings => "two kings against one",
            Self::KingAgainstKing => "a king against a king",
            Self::OnePieceEach => "one piece each",
            Self::KingOutlastsThreeKings => "three kings against one",
            Self::ThreeKingsReachedLongDiagonal => {
                "three kings against one, after reaching the long diagonal"
            }
            Self::KingOnLongDiagonalAgainstThreeKings => {
                "three kings against a king on the long diagonal"
            }
            Self::KingOffLongDiagonalAgainstThreeKings => {
                "three kings against a king off the long diagonal"
            }
        })
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match *self {
            Self::GameOver => f.write_str("the game is over"),
            Self::WrongBoard(square) => write!(f, "{square} is a square of another game's board"),
            Self::WrongPosition => f.write_str("the move is from another game or position"),
            Self::NoPiece(square) => write!(f, "there is no piece on {square}"),
            Self::NotYourPiece(square) => write!(f, "the piece on {square} is the opponent's"),
            Self::ManMovesBackward(square) => write!(f, "the man on {square} cannot move backward"),
            Self::OutOfReach { from, to } => {
                write!(f, "{from} to {to} is neither a step nor a jump for this piece")
            }
            Self::Occupied(square) => write!(f, "square {square} is occupied"),
            Self::InTheWay(square) => write!(f, "the piece on {square} is in the way"),
            Self::NothingToJump { from, to } => {
                write!(f, "there is no opponent's piece to jump between {from} and {to}")
            }
            Self::JumpsTwice(square) => write!(f, "the piece on {square} cannot be jumped twice"),
            Self::TurnsBack(square) => write!(f, "a capture cannot turn straight back on {square}"),
            Self::ManTakesKing(square) => write!(f, "a man cannot take the king on {square}"),
            Self::CrowningEndsMove(square) => {
                write!(f, "the man that reaches {square} is not a king until its move has ended")
            }
            Self::CaptureForced(capture) => {
                let priority = capture.variant().priorities().first().copied();
                let is_counted =
                    priority == Some(Priority::MostPieces) && capture.captured().len() > 1;
                write_forced(f, priority.filter(|_| is_counted), capture)
            }
            Self::CaptureUnfinished { at, next } => {
                write!(f, "the capture must go on from {at} to {next}")
            }
            Self::WrongLanding { at, better } => {
                write!(f, "the king must land where it can go on: on {better}, and not on {at}")
            }
            Self::BetterCapture { priority, capture } => write_forced(f, Some(priority), capture),
            Self::KingMustRest(square) => write!(
                f,
                "the king on {square} has made three moves in a row: move another piece first"
            ),
            Self::Blocked(square) => write!(f, "the piece on {square} is blocked"),
        })
    }
}

fn write_forced(f: &mut fmt::Formatter<'_>, why: Option<Priority>, capture: Move) -> fmt::Result {
    match why {
        None => f.write_str("a capture"),
        Some(Priority::MostPieces) => write!(f, "a capture of {} pieces", capture.captured().len()),
        Some(Priority::ByKing) => f.write_str("a capture by a king"),
        Some(Priority::MostKings) => f.write_str("a capture of more kings"),
        Some(Priority::KingsEarliest) => f.write_str("a capture that takes a king sooner"),
        Some(Priority::HighestValue) => f.write_str("a capture of more value"),
    }?;
    write!(f, " is forced: {capture}")
}
