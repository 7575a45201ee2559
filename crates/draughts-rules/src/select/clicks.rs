//! Building a move one click at a time.

use crate::board::{Square, SquareSet};
use crate::moves::Move;
use crate::position::{Position, Walk};
use crate::text::MoveTextError;

impl Position {
    /// The squares that can follow `path` in a legal move. With no path, the pieces that can move.
    ///
    /// Every legal path can be clicked, also one that is not listed because another has its result.
    ///
    /// ```
    /// use draughts_rules::Position;
    ///
    /// let position: Position = "W:WK46:B37,19".parse()?;
    /// let square = |name| position.board().parse_square(name);
    /// let mut clicks = vec![square("46")?];
    /// assert_eq!(position.next_squares(&clicks).to_string(), "23,28,32");
    /// clicks.extend([square("28")?, square("5")?]);
    /// assert_eq!(position.move_with_path(&clicks), Some(position.parse_move("46x5")?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn next_squares(&self, path: &[Square]) -> SquareSet {
        let moves = self.legal_moves();
        match (path, moves.first()) {
            ([], _) => moves.movable_pieces(),
            ([from, landings @ ..], Some(&capture)) if capture.is_capture() => {
                self.next_landings(*from, landings, capture).unwrap_or_default()
            }
            ([from], _) => moves.iter().filter(|mv| mv.from() == *from).map(|mv| mv.to()).collect(),
            _ => SquareSet::EMPTY,
        }
    }

    /// The legal move that has this whole path, or that has the result of it.
    ///
    /// No legal path is the start of another, so a move can be played as soon as there is one.
    pub fn move_with_path(&self, path: &[Square]) -> Option<Move> {
        let (&from, landings) = path.split_first()?;
        self.follow(from, landings.iter().copied(), &self.legal_moves()).ok()
    }

    /// Tells whether `path` is a legal move's path, or the start of one.
    ///
    /// # Errors
    /// The rule in the way, to show for a refused click.
    pub fn check_path(&self, path: &[Square]) -> Result<(), MoveTextError> {
        let (from, mut landings) = match path {
            [] => return Ok(()),
            &[from] => return Ok(self.check_piece(from)?),
            [before @ .., last] if self.next_squares(before).contains(*last) => return Ok(()),
            [from, landings @ ..] => (*from, landings.to_vec()),
        };
        // That a capture is unfinished is no fault yet, so it is judged by its best way on.
        let rank = |(_, next): &(Square, Walk)| self.best_rank_after(next.partial());
        let mut walk = Walk::along(self, from, landings.iter().copied())?;
        while let Some((to, next)) = walk.jumps().max_by_key(rank).filter(|_| walk.is_capture()) {
            landings.push(to);
            walk = next;
        }
        self.follow(from, landings.into_iter(), &self.legal_moves())?;
        Ok(())
    }

    /// The landings from which the capture can still become as good as the legal capture `best`.
    fn next_landings(&self, from: Square, landings: &[Square], best: Move) -> Option<SquareSet> {
        let walk = Walk::along(self, from, landings.iter().copied()).ok()?;
        if !landings.is_empty() && !walk.is_capture() {
            return None;
        }
        Some(self.legal_jumps(walk, best))
    }
}
