//! What a bot needs of a game: a guess at who is ahead, and a key for its table.

use game_trait::Team;

use super::Game;
use crate::rules::Rules;

impl Game {
    /// As [`Position::evaluate`](crate::Position::evaluate), but a lead fades to half while no
    /// progress is made.
    #[inline]
    pub fn evaluate(&self, team: Team) -> i32 {
        const FADED_OUT: i32 = 2 * Rules::NO_PROGRESS_PLIES as i32;
        self.position().evaluate(team) * (FADED_OUT - self.idle_plies() as i32) / FADED_OUT
    }

    /// A hash of the position and of the history that a draw depends on, for a transposition table.
    ///
    /// Unlike [`Position::key`](crate::Position::key), it may change between releases.
    #[inline]
    pub fn search_key(&self) -> u64 {
        let past = if self.rules().repetition_draw() { self.history.repeatable_key() } else { 0 };
        self.position().key() ^ past.wrapping_add(self.idle_plies() as u64).rotate_left(1)
    }

    #[inline]
    fn idle_plies(&self) -> usize {
        self.plies_without_progress().min(Rules::NO_PROGRESS_PLIES)
    }
}
