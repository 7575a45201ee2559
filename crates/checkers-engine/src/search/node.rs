//! A position in the tree, with the part of its history that the draws depend on.

use checkers_rules::{GameState, Move, Position, Rules};

pub(super) const MAX_IDLE: u32 = Rules::NO_PROGRESS_PLIES as u32;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) position: Position,
    /// The plies since the last capture, huff or man's move, up to [`MAX_IDLE`].
    pub(super) idle: u32,
    /// The plies since the root.
    pub(super) ply: usize,
    /// Whether only kings have moved since the root, so that the game's past can still recur.
    pub(super) can_meet_the_past: bool,
}

impl Node {
    #[inline(always)]
    pub(super) fn after(&self, mv: Move) -> Self {
        let is_idle = mv.captured().is_empty() && self.position.kings().contains(mv.from());
        let mut position = self.position;
        position.play_unchecked(mv);
        Self {
            position,
            idle: if is_idle { MAX_IDLE.min(self.idle + 1) } else { 0 },
            ply: self.ply + 1,
            can_meet_the_past: self.can_meet_the_past && is_idle,
        }
    }

    /// Whether this many more idle plies can be played without a draw for lack of progress.
    #[inline]
    pub(super) fn has_time_for(&self, plies: u32) -> bool {
        self.idle + plies < MAX_IDLE || !self.position.rules().no_progress_draw()
    }
}
