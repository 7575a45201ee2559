//! What a search found about one move.

use game_trait::search::{Line, Score};

/// One legal move, as [`MonteCarlo::analyze`](crate::MonteCarlo::analyze) judged it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate<M> {
    pub(super) mv: M,
    pub(super) score: Option<Score>,
    pub(super) visits: u64,
}

impl<M: Copy> Candidate<M> {
    /// The move.
    pub const fn mv(&self) -> M {
        self.mv
    }

    /// How its lines came out for the viewer's team, on the evaluation's scale. It is always an
    /// estimate, and `None` if the budget did not reach this move.
    pub const fn score(&self) -> Option<Score> {
        self.score
    }

    /// How many lines began with it.
    pub const fn visits(&self) -> u64 {
        self.visits
    }

    pub(super) fn line(&self) -> Line<M> {
        Line::sampled(self.score.unwrap_or(Score::Estimate(0)), self.mv, self.visits)
    }
}
