//! What a table holds for one position.

/// A draw, or the distance to the end with best play and how idle that play can be.
///
/// The high byte is 0 for a draw, or else the plies to the end plus one. The winner moves last, so
/// an odd distance is a win for the side to move. The low byte is the most idle plies in a row that
/// the loser can force before the next progress, while the winner keeps to a quickest win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Verdict(pub(super) u16);

impl Verdict {
    pub(super) const DRAW: Self = Self(0);
    /// The side to move has no move.
    pub(super) const LOST: Self = Self(1 << 8);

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

    /// What a move to this position, which is not drawn, is worth.
    #[inline]
    pub(super) fn before(self, is_idle: bool) -> Self {
        let further = self.0.checked_add(1 << 8).expect("no ending in the tables is so long");
        Self(if is_idle { further + 1 } else { further & 0xFF00 })
    }

    /// The loser may pick either loss, so both the longer distance and the idler play count.
    #[inline]
    pub(super) fn longest(self, other: Self) -> Self {
        Self(self.0.max(other.0) & 0xFF00 | (self.0 % 256).max(other.0 % 256))
    }
}
