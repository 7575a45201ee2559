//! The sentences that tell why a game ended.

use core::fmt;

use game_support::padded;

use crate::moves::Ending;
use crate::rules::Rules;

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
            Self::NoProgress => {
                write!(f, "draw: {} plies without progress", Rules::NO_PROGRESS_PLIES)
            }
        })
    }
}
