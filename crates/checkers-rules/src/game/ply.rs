//! One entry of a game's history.

use crate::moves::Move;
use crate::position::Position;

/// A move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ply {
    pub(crate) before: Position,
    pub(crate) mv: Move,
}

impl Ply {
    /// Whether it is a step by a king. Any other ply can never be reversed, so two positions can
    /// only be equal if all the plies between them are quiet.
    #[inline]
    pub(super) fn is_quiet(&self) -> bool {
        let change = self.mv.unpack();
        (change.captured == 0) & (self.before.board.kings & change.from != 0)
    }
}

/// The quiet plies at the end of `plies`.
pub(super) fn quiet_end(plies: &[Ply]) -> &[Ply] {
    &plies[plies.iter().rposition(|ply| !ply.is_quiet()).map_or(0, |progress| progress + 1)..]
}

/// A hash of the positions before `plies` that does not depend on their order.
pub(super) fn key_sum(plies: &[Ply]) -> u64 {
    plies.iter().map(|ply| ply.before.key()).fold(0, u64::wrapping_add)
}
