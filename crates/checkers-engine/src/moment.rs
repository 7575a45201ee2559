//! A position with the part of its history that the counted draws depend on.

use draughts_core::{Draws, Game};

use crate::endgames::Verdict;
use crate::games::Searchable;

/// Idle plies are counted no further. Every game that limits them has drawn by then.
pub(crate) const MAX_IDLE: u32 = 80;

/// How many idle plies draw under `rules`, if any number does.
pub(crate) fn idle_limit<P: Searchable>(rules: P::Rules) -> Option<u32> {
    // No other draw is being counted at the start.
    Moment::fresh(P::new(rules)).plies_left()
}

#[derive(Clone, Copy)]
pub(crate) struct Moment<P: Searchable> {
    pub(crate) position: P,
    /// The counts of the game's drawn endings.
    pub(crate) clocks: P::Draws,
    /// The plies since the last move that cannot be reversed, up to [`MAX_IDLE`].
    pub(crate) idle: u32,
}

impl<P: Searchable> Moment<P> {
    /// The start of a game from `position`.
    #[inline]
    pub(crate) fn fresh(position: P) -> Self {
        Self { clocks: P::Draws::starting_at(&position), position, idle: 0 }
    }

    pub(crate) fn of(game: &Game<P>) -> Self {
        let idle = game.plies_without_progress().min(MAX_IDLE as usize) as u32;
        Self { position: *game.position(), clocks: game.draws(), idle }
    }

    #[inline(always)]
    pub(crate) fn after(&self, step: P::Step) -> Self {
        let position = self.position.after(step);
        let idle = if self.position.is_idle(step) { MAX_IDLE.min(self.idle + 1) } else { 0 };
        Self { clocks: self.clocks.after(&self.position, &position), position, idle }
    }

    /// Whether the rules draw the game here, given how often the position has occurred.
    #[inline]
    pub(crate) fn is_drawn(&self, occurrences: impl FnOnce() -> usize) -> bool {
        (self.idle > 0 || self.clocks.key() != 0)
            && self.clocks.automatic_draw(&self.position, self.idle as usize, occurrences).is_some()
    }

    /// How many plies away the nearest counted draw is.
    pub(crate) fn plies_left(&self) -> Option<u32> {
        let draws = self.clocks.counted_draws(&self.position, self.idle as usize);
        draws.map(|(_, left)| left as u32).min()
    }

    /// Whether a win that the tables give from a fresh start is sure to come in time from here.
    #[inline]
    pub(crate) fn has_time_for(&self, verdict: Verdict, idle_limit: Option<u32>) -> bool {
        let is_brisk = self.idle == 0
            || idle_limit.is_none_or(|limit| self.idle + verdict.idle_plies() < limit);
        let is_fresh = || self.clocks == P::Draws::starting_at(&self.position);
        let outlasts = || {
            let draws = self.clocks.counted_draws(&self.position, 0);
            // The first is the draw for idleness, where the game has one.
            let mut endings = draws.skip(idle_limit.is_some().into());
            endings.all(|(_, left)| verdict.plies() <= Some(left as u32))
        };
        is_brisk && (self.clocks.key() == 0 || is_fresh() || outlasts())
    }
}
