//! What a search of a board found.

use game_bots::Score;
use serde::Serialize;

use crate::rules::Move;

/// What a search found.
#[derive(Serialize)]
pub(crate) struct Analysis {
    /// The move to play.
    pub(crate) best_move: Move,
    /// How the side to move stands.
    pub(crate) score: Score,
    /// The best move, and the best play after it.
    pub(crate) line: Vec<Move>,
    /// The last depth that was finished, in plies.
    pub(crate) depth: u32,
    /// How many positions were visited.
    pub(crate) nodes: u64,
}
