//! What a search found.

use alloc::vec::Vec;

use crate::score::Score;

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

/// An [`Analysis`], with the line of play that the search expects.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<M> {
    pub(super) analysis: Analysis<M>,
    pub(super) moves: Vec<M>,
}

impl<M: Copy> Line<M> {
    /// The best move, its score, and what the search cost.
    pub const fn analysis(&self) -> Analysis<M> {
        self.analysis
    }

    /// The best move, then the best reply, and so on. The line stops early where the transposition
    /// table already knew the score.
    pub fn moves(&self) -> &[M] {
        &self.moves
    }
}
