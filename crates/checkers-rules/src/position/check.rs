//! Why a move is illegal.

use super::Position;
use crate::board::{Change, Color, Square, SquareSet, bit_of, crowning_row, square_of};
use crate::moves::{IllegalMove, Move};
use crate::rules::Captures;

impl Position {
    /// Tells whether `mv` is legal.
    ///
    /// # Errors
    /// The first reason found why it is not.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if mv.is_huff() {
            return self.check_huff(mv.from());
        }
        self.check_owner(mv.from())?;
        if mv.is_capture() { self.check_capture(mv) } else { self.check_step(mv) }
    }

    /// Tells whether a legal move starts on `square`, so that an interface can explain a first click.
    ///
    /// ```
    /// use checkers_rules::Position;
    ///
    /// let refusal = Position::default().check_piece("1".parse()?).unwrap_err();
    /// assert_eq!(refusal.to_string(), "the piece on 1 is blocked");
    /// # Ok::<(), checkers_rules::ParseSquareError>(())
    /// ```
    ///
    /// # Errors
    /// The first reason found why none does.
    pub fn check_piece(&self, square: Square) -> Result<(), IllegalMove> {
        if self.huffable != 0 {
            return self.check_huff(square);
        }
        self.check_owner(square)?;
        if self.legal_moves().movable_pieces().contains(square) {
            return Ok(());
        }
        self.check_no_capture_is_forced(square)?;
        Err(IllegalMove::Blocked(square))
    }

    /// Tells whether it is the turn of the piece on `square`.
    pub(crate) fn check_owner(&self, square: Square) -> Result<(), IllegalMove> {
        match self.piece_at(square) {
            _ if !self.has_moves() => Err(IllegalMove::GameOver),
            _ if self.huffable != 0 => Err(IllegalMove::HuffDue(self.huffable())),
            None => Err(IllegalMove::NoPiece(square)),
            Some(piece) if piece.color() != self.side => Err(IllegalMove::NotYourPiece(square)),
            Some(_) => Ok(()),
        }
    }

    fn check_huff(&self, square: Square) -> Result<(), IllegalMove> {
        match self.huffable() {
            _ if !self.has_moves() => Err(IllegalMove::GameOver),
            SquareSet::EMPTY => Err(IllegalMove::NoHuffDue),
            huffable if huffable.contains(square) => Ok(()),
            huffable => Err(IllegalMove::NotHuffable { square, huffable }),
        }
    }

    fn check_step(&self, mv: Move) -> Result<(), IllegalMove> {
        self.check_direction(mv.from(), mv.from(), mv.to())?;
        if self.board.empty() & bit_of(mv.to()) == 0 {
            return Err(IllegalMove::Occupied(mv.to()));
        }
        self.check_no_capture_is_forced(mv.from())
    }

    /// The error names a capture with the piece on `preferred`, if it has one.
    fn check_no_capture_is_forced(&self, preferred: Square) -> Result<(), IllegalMove> {
        if self.rules.captures() == Captures::Forced && self.board.jumps(self.side).ends() != 0 {
            let captures = self.legal_moves();
            let with_this_piece = captures.iter().find(|capture| capture.from() == preferred);
            if let Some(&capture) = with_this_piece.or(captures.first()) {
                return Err(IllegalMove::CaptureForced(capture));
            }
        }
        Ok(())
    }

    fn check_capture(&self, mv: Move) -> Result<(), IllegalMove> {
        let capture = mv.unpack();
        for Change { from, to, captured, .. } in mv.jumps() {
            self.check_direction(mv.from(), square_of(from), square_of(to))?;
            if self.board.them & captured == 0 {
                return Err(IllegalMove::NothingToJump(square_of(captured)));
            }
            if (self.board.empty() | capture.from) & to == 0 {
                return Err(IllegalMove::Occupied(square_of(to)));
            }
        }
        match self.board.onward_jumps(self.side, capture).ends() {
            0 => Ok(()),
            next => Err(IllegalMove::CaptureUnfinished { at: mv.to(), next: square_of(next) }),
        }
    }

    /// Checks the direction of one hop of the piece that began its move on `start`.
    fn check_direction(&self, start: Square, from: Square, to: Square) -> Result<(), IllegalMove> {
        let forward = (to.row() > from.row()) == (self.side == Color::Black);
        if forward || self.kings().contains(start) {
            Ok(())
        } else if crowning_row(self.side) & bit_of(from) != 0 {
            Err(IllegalMove::CrowningEndsMove(from))
        } else {
            Err(IllegalMove::ManMovesBackward(start))
        }
    }
}
