//! One entry of a game's history.

use crate::moves::Move;
use crate::position::Position;

pub(super) type History = game_support::History<Ply, 32>;

/// A move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ply {
    pub(crate) before: Position,
    pub(crate) mv: Move,
}

impl game_support::Ply for Ply {
    type Position = Position;

    #[inline]
    fn before(&self) -> &Position {
        &self.before
    }

    /// A step by a king.
    #[inline]
    fn is_quiet(&self) -> bool {
        let change = self.mv.unpack();
        (change.captured == 0) & (self.before.board.kings & change.from != 0)
    }

    #[inline]
    fn key(position: &Position) -> u64 {
        position.key()
    }

    /// Only kings have moved, so that one comparison nearly always settles it.
    #[inline]
    fn starts_from(&self, position: &Position) -> bool {
        self.before.board.kings == position.board.kings && self.before == *position
    }
}
