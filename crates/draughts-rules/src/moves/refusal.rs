//! Why a move is refused.

use core::fmt;

use super::packed::Move;
use crate::board::Square;
use crate::rules::Priority;

/// Why a move is not legal here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// This square is on another game's board.
    #[error("{0} is a square of another game's board")]
    WrongBoard(Square),
    /// The move is from another game or position: here its path does not take those pieces.
    #[error("the move is from another game or position")]
    WrongPosition,
    /// The move starts on this empty square.
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    /// The move starts on this square, which holds an opponent's piece.
    #[error("the piece on {0} is the opponent's")]
    NotYourPiece(Square),
    /// The man that starts on this square would move backward, or capture backward.
    #[error("the man on {0} cannot move backward")]
    ManMovesBackward(Square),
    /// The piece cannot go between these squares in one step or one hop.
    #[error("{from} to {to} is neither a step nor a jump for this piece")]
    OutOfReach {
        /// Where it stands.
        from: Square,
        /// Where it would land.
        to: Square,
    },
    /// The piece would land on this occupied square.
    #[error("square {0} is occupied")]
    Occupied(Square),
    /// The piece would pass this square, which holds one of its own side, or a second opponent.
    #[error("the piece on {0} is in the way")]
    InTheWay(Square),
    /// A hop of a capture passes no opponent's piece.
    #[error("there is no opponent's piece to jump between {from} and {to}")]
    NothingToJump {
        /// Where the hop starts.
        from: Square,
        /// Where it ends.
        to: Square,
    },
    /// The path passes the victim on this square again.
    #[error("the piece on {0} cannot be jumped twice")]
    JumpsTwice(Square),
    /// The capture turns straight back on this square.
    #[error("a capture cannot turn straight back on {0}")]
    TurnsBack(Square),
    /// In Italian draughts, a man would take the king on this square.
    #[error("a man cannot take the king on {0}")]
    ManTakesKing(Square),
    /// The man reaches the far row on this square, and goes on as only a king could.
    #[error("the man that reaches {0} is not a king until its move has ended")]
    CrowningEndsMove(Square),
    /// A step was played when a capture is due. This is one of the legal captures.
    #[error(fmt = write_forced)]
    CaptureForced(Move),
    /// The capture stops where it could go on.
    #[error("the capture must go on from {at} to {next}")]
    CaptureUnfinished {
        /// Where it stops.
        at: Square,
        /// A square that it can jump to.
        next: Square,
    },
    /// A flying king stops behind its victim, though from another square there it could go on.
    #[error("the king must land where it can go on: on {better}, and not on {at}")]
    WrongLanding {
        /// Where it stops.
        at: Square,
        /// A square from which it can go on.
        better: Square,
    },
    /// The game prefers another capture to this one.
    #[error(fmt = write_better)]
    BetterCapture {
        /// The first way in which the other is better.
        priority: Priority,
        /// One of the legal captures.
        capture: Move,
    },
    /// In Frisian draughts, the king on this square has made three steps in a row.
    #[error("the king on {0} has made three moves in a row: move another piece first")]
    KingMustRest(Square),
    /// The piece on this square can neither step nor capture.
    #[error("the piece on {0} is blocked")]
    Blocked(Square),
}

fn write_forced(capture: &Move, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match capture.variant().priorities() {
        [Priority::MostPieces, ..] if capture.captured().len() > 1 => {
            write_better(&Priority::MostPieces, capture, f)
        }
        _ => write!(f, "a capture is forced: {capture}"),
    }
}

fn write_better(why: &Priority, capture: &Move, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match why {
        Priority::MostPieces => write!(f, "a capture of {} pieces", capture.captured().len()),
        Priority::ByKing => f.write_str("a capture by a king"),
        Priority::MostKings => f.write_str("a capture of more kings"),
        Priority::KingsEarliest => f.write_str("a capture that takes a king sooner"),
        Priority::HighestValue => f.write_str("a capture of more value"),
    }?;
    write!(f, " is forced: {capture}")
}
