//! The automatic draws, for a [`Game`](super::Game) and for a learning episode.

use crate::moves::Ending;
use crate::rules::Rules;

/// How many plies away the draw for no progress is, if the rules have it.
#[inline]
pub(crate) fn plies_to_no_progress(rules: Rules, quiet_plies: usize) -> Option<usize> {
    rules.no_progress_draw().then(|| Rules::NO_PROGRESS_PLIES.saturating_sub(quiet_plies))
}

/// The draw that is due, unless the same ply has won the game.
#[inline]
pub(crate) fn automatic_draw(
    rules: Rules,
    quiet_plies: usize,
    occurrences: impl FnOnce() -> usize,
) -> Option<Ending> {
    if rules.repetition_draw() && occurrences() >= 3 {
        return Some(Ending::Repetition);
    }
    (plies_to_no_progress(rules, quiet_plies) == Some(0)).then_some(Ending::NoProgress)
}
