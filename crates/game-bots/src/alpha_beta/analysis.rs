//! What a search found.

use crate::value::{Value, WIN};

/// What [`AlphaBeta::analyze`](crate::AlphaBeta::analyze) found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis<M> {
    pub(super) best_move: M,
    pub(super) score: Score,
    pub(super) depth: u32,
    pub(super) nodes: u64,
}

impl<M: Copy> Analysis<M> {
    /// The move to play.
    pub const fn best_move(&self) -> M {
        self.best_move
    }

    /// What that move is worth to the viewer's team.
    pub const fn score(&self) -> Score {
        self.score
    }

    /// How many choices ahead every move was searched. 0 if the budget was too small for one.
    pub const fn depth(&self) -> u32 {
        self.depth
    }

    /// How many moves were tried.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// How a team stands with the best play that a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Score {
    /// It can force a win within this many plies.
    Win(u32),
    /// It can be forced to lose within this many plies.
    Loss(u32),
    /// The evaluation at the end of the best line. A draw is 0.
    Estimate(i32),
}

impl Score {
    pub(super) fn of(value: Value) -> Self {
        let plies = (WIN - value.abs()) as u32;
        match i32::try_from(value) {
            Ok(estimate) => Self::Estimate(estimate),
            Err(_) if value > 0 => Self::Win(plies),
            Err(_) => Self::Loss(plies),
        }
    }
}
