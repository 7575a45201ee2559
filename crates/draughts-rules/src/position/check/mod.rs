//! Why a move is illegal. The rules are stated here a second time, square by square, to explain.

mod walk;

pub(crate) use walk::Walk;

use super::Position;
use crate::board::{Square, SquareSet};
use crate::moves::{IllegalMove, Move, MoveList};
use crate::rules::Haul;

impl Position {
    /// Tells whether `mv` is legal.
    ///
    /// # Errors
    /// The first reason found why it is not.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        self.listed(mv).map(drop)
    }

    /// The listed move that `mv` is, or is another path of.
    pub(crate) fn listed(&self, mv: Move) -> Result<Move, IllegalMove> {
        let moves = self.legal_moves();
        if moves.contains(&mv) {
            return Ok(mv);
        }
        let listed = self.follow(mv.from(), mv.path().skip(1), &moves)?;
        let same = (listed.variant(), listed.captured()) == (mv.variant(), mv.captured());
        if same { Ok(listed) } else { Err(IllegalMove::WrongPosition) }
    }

    /// Tells whether a legal move starts on `square`, so that an interface can explain a first click.
    ///
    /// ```
    /// use draughts_rules::Position;
    ///
    /// let position = Position::default();
    /// let refusal = position.check_piece(position.board().parse_square("50")?).unwrap_err();
    /// assert_eq!(refusal.to_string(), "the piece on 50 is blocked");
    /// # Ok::<(), draughts_rules::ParseSquareError>(())
    /// ```
    ///
    /// # Errors
    /// The first reason found why none does.
    pub fn check_piece(&self, square: Square) -> Result<(), IllegalMove> {
        Walk::start(self, square)?;
        let moves = self.legal_moves();
        if moves.movable_pieces().contains(square) {
            return Ok(());
        }
        self.check_may_step(square, &moves)?;
        Err(IllegalMove::Blocked(square))
    }

    /// The one of `moves`, which are the legal moves, that has the result of this path.
    pub(crate) fn follow(
        &self,
        from: Square,
        landings: impl ExactSizeIterator<Item = Square>,
        moves: &MoveList,
    ) -> Result<Move, IllegalMove> {
        let walk = Walk::along(self, from, landings)?;
        if walk.is_capture() {
            walk.check_finished()?;
            self.check_priorities(&walk, moves)?;
        } else {
            self.check_may_step(from, moves)?;
        }
        let listed = moves.iter().find(|mv| self.change(mv) == walk.change());
        listed.copied().ok_or(IllegalMove::WrongPosition)
    }

    /// Where `walk` can jump next, and still become as good as the legal capture `best`.
    pub(crate) fn legal_jumps(&self, walk: Walk<'_>, best: Move) -> SquareSet {
        let mut landings = 0;
        if let Ok(best) = self.haul_of(best) {
            let rank = best.rank(self.definition().priorities);
            self.visit_legal_jumps(walk.partial(), rank, &mut |_, these| landings |= these);
        }
        self.board().set(landings)
    }

    fn check_may_step(&self, from: Square, moves: &MoveList) -> Result<(), IllegalMove> {
        if let Some(capture) = best_capture(moves, from) {
            return Err(IllegalMove::CaptureForced(capture));
        }
        match (self.king_steps(self.side), self.definition().max_king_steps) {
            (Some(king), Some(max_steps)) if king.square == from && king.steps >= max_steps => {
                Err(IllegalMove::KingMustRest(from))
            }
            _ => Ok(()),
        }
    }

    fn check_priorities(&self, walk: &Walk, moves: &MoveList) -> Result<(), IllegalMove> {
        let Some(capture) = best_capture(moves, walk.from()) else { return Ok(()) };
        let best = self.haul_of(capture)?;
        let mut priorities = self.definition().priorities.iter();
        match priorities.find(|priority| priority.measure(walk.haul()) != priority.measure(best)) {
            Some(&priority) => Err(IllegalMove::BetterCapture { priority, capture }),
            None => Ok(()),
        }
    }

    pub(crate) fn haul_of(&self, mv: Move) -> Result<Haul, IllegalMove> {
        Ok(Walk::along(self, mv.from(), mv.path().skip(1))?.haul())
    }
}

/// One of `moves` if they are captures: one with the piece on `preferred`, if it has one.
fn best_capture(moves: &MoveList, preferred: Square) -> Option<Move> {
    let with_this_piece = moves.iter().find(|mv| mv.from() == preferred);
    with_this_piece.or(moves.first()).copied().filter(|mv| mv.is_capture())
}
