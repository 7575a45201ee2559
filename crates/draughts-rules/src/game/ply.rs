//! One entry of a game's history.

use super::clocks::Clocks;
use crate::moves::Move;
use crate::position::Position;

pub(super) type History = game_support::History<Ply, 8>;

/// A move that was played, and all that undoing it restores.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ply {
    pub(crate) before: Position,
    pub(crate) mv: Move,
    pub(super) clocks: Clocks,
}

impl game_support::Ply for Ply {
    type Position = Position;

    #[inline]
    fn before(&self) -> &Position {
        &self.before
    }

    #[inline]
    fn is_quiet(&self) -> bool {
        self.before.is_quiet(self.mv)
    }

    #[inline]
    fn key(position: &Position) -> u64 {
        position.key()
    }
}

/// Without the clocks: in a view, those of the first plies depend on plies that are left out.
impl PartialEq for Ply {
    fn eq(&self, other: &Self) -> bool {
        (self.before, self.mv) == (other.before, other.mv)
    }
}

impl Eq for Ply {}
