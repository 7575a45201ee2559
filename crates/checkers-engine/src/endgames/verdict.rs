//! What a table holds for one position.

use checkers_rules::Rules;

/// Stands for any number of idle plies that ends in a draw, now or after later progress.
const TOO_IDLE: u16 = 255;

/// A draw, or the distance to the end with best play and how idle that play can be.
///
/// The high byte is 0 for a draw, or else the plies to the end plus one. The winner moves last, so
/// an odd distance is a win for the side to move. The low byte is the most king's steps in a row
/// that the loser can force before the next progress, while the winner keeps to a quickest win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Verdict(pub(super) u16);

impl Verdict {
    pub(super) const DRAW: Self = Self(0);
    /// The side to move has no move.
    pub(super) const LOST: Self = Self::new(0, 0);

    const fn new(plies: u16, idle_plies: u16) -> Self {
        Self((plies + 1) << 8 | idle_plies)
    }

    /// `None` for a draw.
    #[inline]
    pub(crate) fn plies(self) -> Option<u32> {
        u32::from(self.0 >> 8).checked_sub(1)
    }

    #[inline]
    pub(crate) fn idle_plies(self) -> u32 {
        u32::from(self.0 % 256)
    }

    #[inline]
    pub(super) const fn is_win(self) -> bool {
        self.0 != 0 && self.0 & 256 == 0
    }

    /// What a king's step to this position, which is not drawn, is worth.
    #[inline]
    pub(super) fn before_idle_move(self) -> Self {
        Self::new(self.0 >> 8, TOO_IDLE.min(self.0 % 256 + 1))
    }

    /// What a capture or a man's move to this position, which is not drawn, is worth.
    #[inline]
    pub(super) fn before_progress(self) -> Self {
        Self::new(self.0 >> 8, if self.is_in_time() { 0 } else { TOO_IDLE })
    }

    /// Whether the quickest play beats the 80-ply draw, if progress has just been made.
    #[inline]
    pub(super) fn is_in_time(self) -> bool {
        self.idle_plies() < Rules::NO_PROGRESS_PLIES as u32
    }

    /// The loser may pick either loss, so both the longer distance and the idler play count.
    #[inline]
    pub(super) fn longest(self, other: Self) -> Self {
        Self(self.0.max(other.0) & 0xFF00 | (self.0 % 256).max(other.0 % 256))
    }
}
