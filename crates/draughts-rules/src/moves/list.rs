//! The list of legal moves.

use smallvec::SmallVec;

use super::packed::Move;
use crate::board::SquareSet;

/// More moves than this go on the heap. It takes several kings on an open board to have so many.
pub(crate) const MAX_INLINE_MOVES: usize = 48;

type Inline = [Move; MAX_INLINE_MOVES];

/// The legal moves of a position. It derefs to a slice, and allocates only for more than 48.
///
/// The order may change between releases.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct MoveList(pub(crate) SmallVec<Inline>);

game_support::move_list_traits!(Move, smallvec::IntoIter<Inline>);

impl MoveList {
    /// The squares on which a move starts.
    pub fn movable_pieces(&self) -> SquareSet {
        self.iter().map(|mv| mv.from()).collect()
    }
}
