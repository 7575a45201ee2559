//! Building a move one click at a time.

use crate::board::{Square, SquareSet};
use crate::moves::{Move, MoveList};
use crate::position::Position;
use crate::text::MoveTextError;

impl MoveList {
    /// The squares on which a move starts. When a huff is due, the pieces to choose from.
    pub fn movable_pieces(&self) -> SquareSet {
        self.iter().map(|mv| mv.from()).collect()
    }
}

impl Position {
    /// The squares that can follow `path` in a legal move. With no path, the pieces that can move.
    ///
    /// ```
    /// use checkers_rules::{Position, Square};
    ///
    /// let position: Position = "B:W6,7,14,15:B2".parse()?;
    /// let mut clicks: Vec<Square> = vec!["2".parse()?];
    /// assert_eq!(position.next_squares(&clicks).to_string(), "9,11");
    /// clicks.extend(["9".parse::<Square>()?, "18".parse()?]);
    /// assert_eq!(position.move_with_path(&clicks), Some("2x9x18".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn next_squares(&self, path: &[Square]) -> SquareSet {
        let next = |mv: Move| {
            let mut squares = mv.path();
            let fits = squares.by_ref().take(path.len()).eq(path.iter().copied());
            squares.next().filter(|_| fits)
        };
        self.legal_moves().into_iter().filter_map(next).collect()
    }

    /// The legal move whose whole path this is. A huff's path is its one square.
    ///
    /// No legal path is the start of another, so a move can be played as soon as there is one.
    pub fn move_with_path(&self, path: &[Square]) -> Option<Move> {
        self.legal_moves().into_iter().find(|mv| mv.path().eq(path.iter().copied()))
    }

    /// Tells whether `path` is a legal move's path, or the start of one.
    ///
    /// # Errors
    /// The rule in the way, to show for a refused click.
    pub fn check_path(&self, path: &[Square]) -> Result<(), MoveTextError> {
        match path {
            [] => Ok(()),
            &[from] => Ok(self.check_piece(from)?),
            [before @ .., last] if self.next_squares(before).contains(*last) => Ok(()),
            _ => Ok(self.check(Move::from_path(path)?)?),
        }
    }
}
