//! Why a move, its text or a click is refused.

use alloc::string::String;

use draughts_core::messages::ambiguous;
use game_support::{messages::Words, say};

use super::Messages;
use crate::board::ParseSquareError;
use crate::moves::{IllegalMove, ParseMoveError};
use crate::position::Position;
use crate::text::AmbiguousMove;
use crate::text::MoveTextError;

impl Words<Position> for IllegalMove {
    fn localize(&self, m: &Messages) -> String {
        match *self {
            Self::GameOver => say!(m, "game-over"),
            Self::HuffDue(squares) => say!(m, "huff-due", squares),
            Self::NoHuffDue => say!(m, "no-huff-due"),
            Self::NotHuffable { square, huffable } => {
                say!(m, "not-huffable", square, squares = huffable)
            }
            Self::NoPiece(square) => say!(m, "no-piece", square),
            Self::NotYourPiece(square) => say!(m, "not-your-piece", square),
            Self::ManMovesBackward(square) => say!(m, "man-moves-backward", square),
            Self::Occupied(square) => say!(m, "occupied", square),
            Self::NothingToJump(square) => say!(m, "nothing-to-jump", square),
            Self::CaptureForced(capture) => say!(m, "capture-forced", capture),
            Self::CaptureUnfinished { at, next } => say!(m, "capture-unfinished", at, next),
            Self::CrowningEndsMove(square) => say!(m, "crowning-ends-move", square),
            Self::Blocked(square) => say!(m, "blocked", square),
        }
    }
}

impl Words<Position> for ParseSquareError {
    fn localize(&self, m: &Messages) -> String {
        say!(m, "no-such-square", text = self.text())
    }
}

impl Words<Position> for ParseMoveError {
    fn localize(&self, m: &Messages) -> String {
        match *self {
            Self::Unreadable(text) => {
                say!(m, "unreadable", text, step = "11-15", capture = "2x9x18", other = "h14")
            }
            Self::Square(reason) => m.text(&reason),
            Self::TooShort => say!(m, "too-short", example = "11-15"),
            Self::OutOfReach { from, to } => say!(m, "out-of-reach", from, to),
            Self::NotAJump { from, to } => say!(m, "not-a-jump", from, to),
            Self::JumpsTwice(square) => say!(m, "jumps-twice", square),
        }
    }
}

impl Words<Position> for MoveTextError {
    fn localize(&self, m: &Messages) -> String {
        match self {
            Self::Syntax(reason) => m.text(reason),
            Self::Illegal(reason) => m.text(reason),
            Self::NoSuchMove { from, to } => say!(m, "no-such-move", from, to),
            Self::Ambiguous(captures) => m.text(captures),
        }
    }
}

impl Words<Position> for AmbiguousMove {
    fn localize(&self, m: &Messages) -> String {
        ambiguous(m, self.moves())
    }
}
