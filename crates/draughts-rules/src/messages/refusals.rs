//! Why a move, its text or a click is refused.

use alloc::string::String;

use draughts_core::messages::ambiguous;
use game_support::{messages::Words, say};

use super::Messages;
use crate::board::Board;
use crate::moves::{IllegalMove, Move};
use crate::position::Position;
use crate::rules::Priority;
use crate::text::AmbiguousMove;
use crate::text::{MoveTextError, ParseMoveError, ParseSquareError};

impl Words<Position> for IllegalMove {
    fn localize(&self, m: &Messages) -> String {
        match *self {
            Self::GameOver => say!(m, "game-over"),
            Self::WrongBoard(square) => say!(m, "wrong-board", square),
            Self::WrongPosition => say!(m, "wrong-position"),
            Self::NoPiece(square) => say!(m, "no-piece", square),
            Self::NotYourPiece(square) => say!(m, "not-your-piece", square),
            Self::ManMovesBackward(square) => say!(m, "man-moves-backward", square),
            Self::OutOfReach { from, to } => say!(m, "out-of-reach", from, to),
            Self::Occupied(square) => say!(m, "occupied", square),
            Self::InTheWay(square) => say!(m, "in-the-way", square),
            Self::NothingToJump { from, to } => say!(m, "nothing-to-jump", from, to),
            Self::JumpsTwice(square) => say!(m, "jumps-twice", square),
            Self::TurnsBack(square) => say!(m, "turns-back", square),
            Self::ManTakesKing(square) => say!(m, "man-takes-king", square),
            Self::CrowningEndsMove(square) => say!(m, "crowning-ends-move", square),
            Self::CaptureForced(capture) => match capture.variant().priorities() {
                [Priority::MostPieces, ..] if capture.captured().len() > 1 => {
                    forced(Priority::MostPieces, capture, m)
                }
                _ => say!(m, "capture-forced", capture),
            },
            Self::CaptureUnfinished { at, next } => say!(m, "capture-unfinished", at, next),
            Self::WrongLanding { at, better } => say!(m, "wrong-landing", at, better),
            Self::BetterCapture { priority, capture } => forced(priority, capture, m),
            Self::KingMustRest(square) => say!(m, "king-must-rest", square),
            Self::Blocked(square) => say!(m, "blocked", square),
        }
    }
}

fn forced(why: Priority, capture: Move, m: &Messages) -> String {
    match why {
        Priority::MostPieces => {
            say!(m, "forced-most-pieces", capture, count = capture.captured().len())
        }
        Priority::ByKing => say!(m, "forced-by-king", capture),
        Priority::MostKings => say!(m, "forced-most-kings", capture),
        Priority::KingsEarliest => say!(m, "forced-kings-earliest", capture),
        Priority::HighestValue => say!(m, "forced-highest-value", capture),
    }
}

impl Words<Position> for ParseSquareError {
    fn localize(&self, m: &Messages) -> String {
        let text = self.text();
        match self.board() {
            Board::Turkish => say!(m, "no-such-square-lettered", text),
            Board::Russian => say!(m, "no-such-square-dark", text),
            board => say!(m, "no-such-square-numbered", text, last = board.square_count()),
        }
    }
}

impl Words<Position> for ParseMoveError {
    fn localize(&self, m: &Messages) -> String {
        match self {
            Self::Unreadable(text) => {
                say!(m, "unreadable", text, step = "32-28", capture = "28x19x8", other = "c3-d4")
            }
            Self::Square(reason) => m.text(reason),
            Self::TooShort => say!(m, "too-short", example = "32-28"),
        }
    }
}

impl Words<Position> for MoveTextError {
    fn localize(&self, m: &Messages) -> String {
        match self {
            Self::Syntax(reason) => m.text(reason),
            Self::Illegal(reason) => m.text(reason),
            Self::Ambiguous(captures) => m.text(captures),
        }
    }
}

impl Words<Position> for AmbiguousMove {
    fn localize(&self, m: &Messages) -> String {
        ambiguous(m, self.moves())
    }
}
