//! The automatic draws, for a [`Game`](super::Game) and for a learning episode.

use draughts_core::Draws;

use crate::moves::Ending;
use crate::position::Position;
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

/// Checkers counts nothing but repetitions and quiet plies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CheckersDraws;

impl Draws<Position> for CheckersDraws {
    const FADING_PLIES: usize = Rules::NO_PROGRESS_PLIES;

    fn starting_at(_: &Position) -> Self {
        Self
    }

    #[inline]
    fn after(self, _: &Position, _: &Position) -> Self {
        self
    }

    fn counted_draws(
        self,
        position: &Position,
        quiet_plies: usize,
    ) -> impl Iterator<Item = (Ending, usize)> {
        let left = plies_to_no_progress(position.rules, quiet_plies);
        left.map(|left| (Ending::NoProgress, left)).into_iter()
    }

    #[inline]
    fn automatic_draw(
        self,
        position: &Position,
        quiet_plies: usize,
        occurrences: impl FnOnce() -> usize,
    ) -> Option<Ending> {
        /// A position takes four plies to recur, and must do so twice.
        const QUICKEST_DRAW: usize = 8;
        if quiet_plies < QUICKEST_DRAW {
            return None;
        }
        automatic_draw(position.rules, quiet_plies, occurrences).filter(|_| position.has_moves())
    }

    fn plies_that_count(self, position: &Position, quiet_plies: usize) -> usize {
        if position.rules.repetition_draw() || position.rules.no_progress_draw() {
            quiet_plies
        } else {
            0
        }
    }

    #[inline]
    fn key(self) -> u64 {
        0
    }

    #[inline]
    fn counts_repetitions(rules: Rules) -> bool {
        rules.repetition_draw()
    }

    fn without(rules: Rules, draw: Ending) -> Option<Rules> {
        match draw {
            Ending::Repetition => Some(rules.with_repetition_draw(false)),
            Ending::NoProgress => Some(rules.with_no_progress_draw(false)),
            _ => None,
        }
    }
}
