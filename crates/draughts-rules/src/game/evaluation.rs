//! What a bot needs from a game: a score, and a key for its table.

use game_support::mix;
use game_trait::Team;

use super::Game;

/// Over this many plies without progress, a lead fades to half.
const FADING_PLIES: usize = 50;

impl Game {
    /// As [`Position::evaluate`](crate::Position::evaluate), but a lead fades to half while no
    /// progress is made.
    #[inline]
    pub fn evaluate(&self, team: Team) -> i32 {
        let (idle, faded_out) = (self.plies_without_progress().min(FADING_PLIES), 2 * FADING_PLIES);
        self.position.evaluate(team) * (faded_out - idle) as i32 / faded_out as i32
    }

    /// A hash of the position and of the history that a draw depends on, for a transposition table.
    ///
    /// Unlike [`Position::key`](crate::Position::key), it may change between releases.
    #[inline]
    pub fn search_key(&self) -> u64 {
        let past = if self.rules().repetition_draw() { self.history.repeatable_key() } else { 0 };
        let counts = self.clocks.key() << 8 | self.plies_without_progress().min(255) as u64;
        self.position.key() ^ past.wrapping_add(mix(counts)).rotate_left(1)
    }
}
