//! The sentences that tell why a game ended.

use core::fmt;

use game_support::padded;

use crate::moves::Ending;
use crate::rules::Endgame;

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
