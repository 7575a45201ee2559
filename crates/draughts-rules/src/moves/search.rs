//! A move without its path, for searching.

use core::ops::{Deref, DerefMut};

use smallvec::SmallVec;

use super::packed::Change;
use crate::board::{Bits, Square, SquareSet, Word};
use crate::rules::Variant;

/// What a move does, in 16 bytes on every board. Unlike a [`Move`](crate::Move), it has no path.
///
/// ```
/// use draughts_rules::{Position, SearchMoves};
///
/// let (position, mut moves) = ("W:W28:B23,13".parse::<Position>()?, SearchMoves::default());
/// position.search_moves_into(&mut moves);
/// assert_eq!(position.after_search_move(moves[0]).to_string(), "B:W8:B");
/// assert_eq!(position.move_of(moves[0]), position.parse_move("28x19x8").ok());
/// # Ok::<(), draughts_rules::ParsePositionError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SearchMove(Bits);

const _: () = assert!(size_of::<SearchMove>() == 16);

/// No board uses the bits from here up. They hold the game and `as_king`, then `to` and `from`.
const VICTIM_BITS: u32 = Bits::BITS - 24;

impl SearchMove {
    #[inline]
    pub(crate) fn new<W: Word>(variant: Variant, change: Change<W>) -> Self {
        let Change { from, to, captured, as_king } = change;
        let rest = [(variant as u8) << 1 | u8::from(as_king), to.place(), from.place(), 0];
        Self(captured.into() | Bits::from(u32::from_le_bytes(rest)) << VICTIM_BITS)
    }

    #[inline]
    pub(crate) fn change<W: Word>(self) -> Change<W> {
        let [.., flags, to, from] = self.0.to_le_bytes();
        let [from, to] = [from, to].map(|place| W::ONE << (u32::from(place) % W::WIDTH));
        let captured = W::narrow(self.0 & ((1 << VICTIM_BITS) - 1));
        Change { from, to, captured, as_king: flags & 1 != 0 }
    }

    #[inline]
    pub(crate) const fn is_of(self, variant: Variant) -> bool {
        self.0.to_be_bytes()[2] >> 1 == variant as u8
    }

    /// The game that it is a move of.
    #[inline]
    pub const fn variant(self) -> Variant {
        Variant::ALL[self.0.to_be_bytes()[2] as usize >> 1]
    }

    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> Square {
        self.variant().board().square_in(self.0.to_be_bytes()[0])
    }

    /// Where the piece ends.
    #[inline]
    pub const fn to(self) -> Square {
        self.variant().board().square_in(self.0.to_be_bytes()[1])
    }

    /// The squares of the pieces that it takes.
    #[inline]
    pub fn captured(self) -> SquareSet {
        self.variant().board().set(self.change().captured)
    }

    /// Whether it takes a piece.
    #[inline]
    pub fn is_capture(self) -> bool {
        self.change::<Bits>().captured != 0
    }
}

impl core::fmt::Debug for SearchMove {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_tuple("SearchMove")
            .field(&self.from())
            .field(&self.to())
            .field(&self.captured())
            .finish()
    }
}

/// A list of [`SearchMove`]s to fill again and again. It derefs to a slice, and allocates only for
/// more than 48.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SearchMoves(pub(crate) SmallVec<[SearchMove; super::list::MAX_INLINE_MOVES]>);

impl Deref for SearchMoves {
    type Target = [SearchMove];

    #[inline]
    fn deref(&self) -> &[SearchMove] {
        &self.0
    }
}

impl DerefMut for SearchMoves {
    #[inline]
    fn deref_mut(&mut self) -> &mut [SearchMove] {
        &mut self.0
    }
}
