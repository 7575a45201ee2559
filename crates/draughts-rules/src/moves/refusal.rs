//! Why a move is refused.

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
    GameOver,
    /// This square is on another game's board.
    WrongBoard(Square),
    /// The move is from another game or position: here its path does not take those pieces.
    WrongPosition,
    /// The move starts on this empty square.
    NoPiece(Square),
    /// The move starts on this square, which holds an opponent's piece.
    NotYourPiece(Square),
    /// The man that starts on this square would move backward, or capture backward.
    ManMovesBackward(Square),
    /// The piece cannot go between these squares in one step or one hop.
    OutOfReach {
        /// Where it stands.
        from: Square,
        /// Where it would land.
        to: Square,
    },
    /// The piece would land on this occupied square.
    Occupied(Square),
    /// The piece would pass this square, which holds one of its own side, or a second opponent.
    InTheWay(Square),
    /// A hop of a capture passes no opponent's piece.
    NothingToJump {
        /// Where the hop starts.
        from: Square,
        /// Where it ends.
        to: Square,
    },
    /// The path passes the victim on this square again.
    JumpsTwice(Square),
    /// The capture turns straight back on this square.
    TurnsBack(Square),
    /// In Italian draughts, a man would take the king on this square.
    ManTakesKing(Square),
    /// The man reaches the far row on this square, and goes on as only a king could.
    CrowningEndsMove(Square),
    /// A step was played when a capture is due. This is one of the legal captures.
    CaptureForced(Move),
    /// The capture stops where it could go on.
    CaptureUnfinished {
        /// Where it stops.
        at: Square,
        /// A square that it can jump to.
        next: Square,
    },
    /// A flying king stops behind its victim, though from another square there it could go on.
    WrongLanding {
        /// Where it stops.
        at: Square,
        /// A square from which it can go on.
        better: Square,
    },
    /// The game prefers another capture to this one.
    BetterCapture {
        /// The first way in which the other is better.
        priority: Priority,
        /// One of the legal captures.
        capture: Move,
    },
    /// In Frisian draughts, the king on this square has made three steps in a row.
    KingMustRest(Square),
    /// The piece on this square can neither step nor capture.
    Blocked(Square),
}
