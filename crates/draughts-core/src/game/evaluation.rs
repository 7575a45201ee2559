//! What a bot needs of a game: a guess at who is ahead, and a key for its table.

use game_support::mix;
use game_trait::Team;

use super::Game;
use crate::position::{BoardPosition, Draws};

impl<P: BoardPosition> Game<P> {
    /// As the position's `evaluate`, but a lead fades to half while no progress is made.
    #[inline]
    pub fn evaluate(&self, team: Team) -> i32 {
        let idle = self.plies_without_progress().min(P::Draws::FADING_PLIES);
        let faded_out = 2 * P::Draws::FADING_PLIES;
        self.position().evaluate(team) * (faded_out - idle) as i32 / faded_out as i32
    }

    /// A hash of the position and of the history that a draw depends on, for a transposition table.
    ///
    /// Unlike the position's `key`, it may change between releases.
    #[inline]
    pub fn search_key(&self) -> u64 {
        let now = &self.history.now;
        let past = if P::Draws::counts_repetitions(self.rules()) { now.run.key } else { 0 };
        let counts = now.draws.key() << 8 | u64::from(now.run.plies.min(255));
        now.position.key() ^ past.wrapping_add(mix(counts)).rotate_left(1)
    }
}
