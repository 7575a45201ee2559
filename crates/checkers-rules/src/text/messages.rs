//! The sentences that tell why a game ended, and why a move is refused.

use core::fmt;

use game_support::padded;

use crate::moves::{Ending, IllegalMove, ParseMoveError};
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

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match *self {
            Self::GameOver => f.write_str("the game is over"),
            Self::HuffDue(huffable) => {
                write!(f, "a capture was declined, so huff a piece first: one of {huffable}")
            }
            Self::NoHuffDue => f.write_str("there is no piece to huff"),
            Self::NotHuffable { square, huffable } => write!(
                f,
                "{square} cannot be huffed: only a piece that could have captured can, one of \
                 {huffable}"
            ),
            Self::NoPiece(square) => write!(f, "there is no piece on {square}"),
            Self::NotYourPiece(square) => write!(f, "the piece on {square} is the opponent's"),
            Self::ManMovesBackward(square) => write!(f, "the man on {square} cannot move backward"),
            Self::Occupied(square) => write!(f, "square {square} is occupied"),
            Self::NothingToJump(square) => {
                write!(f, "there is no opponent's piece on {square} to jump")
            }
            Self::CaptureForced(capture) => write!(f, "a capture is forced: {capture}"),
            Self::CaptureUnfinished { at, next } => {
                write!(f, "the capture must go on from {at} to {next}")
            }
            Self::CrowningEndsMove(square) => {
                write!(f, "the man is crowned on {square}, and that ends the move")
            }
            Self::Blocked(square) => write!(f, "the piece on {square} is blocked"),
        })
    }
}

impl fmt::Display for ParseMoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match *self {
            Self::Unreadable(text) => {
                write!(f, "{text} is not a move: write one as 11-15, 2x9x18 or h14")
            }
            Self::Square(reason) => write!(f, "{reason}"),
            Self::TooShort => f.write_str("a move needs at least two squares, as in 11-15"),
            Self::OutOfReach { from, to } => {
                write!(f, "{from} to {to} is neither a step nor a jump")
            }
            Self::NotAJump { from, to } => write!(f, "{from} to {to} is not a jump"),
            Self::JumpsTwice(square) => write!(f, "the piece on {square} cannot be jumped twice"),
        })
    }
}
