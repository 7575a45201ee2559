//! The automatic draws, found by reading the whole history each time.

use super::{Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Won { black: bool },
    Repetition,
    NoProgress,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub start: Position,
    pub played: Vec<Move>,
    pub repetition_draws: bool,
    pub no_progress_draws: bool,
}

impl Game {
    pub fn position(&self) -> &Position {
        self.played.last().map_or(&self.start, |last| &last.after)
    }

    /// How often the present position has stood on the board.
    pub fn occurrences(&self) -> usize {
        let later = self.played.iter().map(|played| &played.after);
        later.chain([&self.start]).filter(|&position| position == self.position()).count()
    }

    /// The plies since the last capture, huff or man's move.
    pub fn quiet_plies(&self) -> usize {
        let is_quiet = |played: &&Move| {
            played.taken.is_empty()
                && !played.crowns
                && played.after.at(played.path[1]).unwrap().king
        };
        self.played.iter().rev().take_while(is_quiet).count()
    }

    pub fn end(&self) -> Option<End> {
        if let Some(black) = self.position().black_has_won() {
            Some(End::Won { black })
        } else if self.repetition_draws && self.occurrences() >= 3 {
            Some(End::Repetition)
        } else if self.no_progress_draws && self.quiet_plies() >= 80 {
            Some(End::NoProgress)
        } else {
            None
        }
    }
}
