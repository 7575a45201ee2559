//! A varied first move for the board games, where a search would open every game alike.

use game_trait::{GameState, Observe, Team};

use crate::{AlphaBeta, Level};

/// Half a man. An evaluation in these units counts pieces, and not where they stand.
const HALF_A_MAN: i32 = 50;

/// Whether the side to move in `position` has not moved since `start`.
pub(super) fn is_first_move<P: GameState + PartialEq>(position: &P, mut start: P) -> bool {
    *position == start
        || start.legal_moves().iter().any(|&mv| start.peek(mv, |next| next == position))
}

/// A bot that plays any move that loses no piece at once. Each level draws its own from one seed.
pub(super) fn opener<G: Observe + 'static>(
    level: Level,
    evaluate: fn(&G, Team) -> i32,
    seed: u64,
) -> AlphaBeta<G> {
    let seed = seed.wrapping_add(level.number().into());
    AlphaBeta::new(move |game, team| evaluate(game, team) / HALF_A_MAN).depth(3).seed(seed)
}
