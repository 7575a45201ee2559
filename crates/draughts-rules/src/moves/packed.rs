//! One move.

use core::cmp::Ordering;

use crate::board::{Bits, Color, Square, SquareSet, Word};
use crate::rules::{Definition, Variant};

/// Each hop of a capture takes a piece, and no side has more than a Canadian one's thirty.
pub(crate) const MAX_HOPS: usize = 30;

/// The place of the square that each hop starts from. Those after the last hop are 0.
pub(crate) type Route = [u8; MAX_HOPS];

/// A step, or a capture with its path and its victims.
///
/// The text form is `32-28` or `28x19x8`, in the game's own names: `c3:e5` in Russian draughts. A
/// path does not say whom a flying king takes, so only a position can read one, with
/// [`Position::parse_move`](crate::Position::parse_move). Paths that have the same ends, victims
/// and final piece are one move, and reading any of them gives the move that is listed.
///
/// ```
/// use draughts_rules::Position;
///
/// let position: Position = "W:W28:B23,13".parse()?;
/// let capture = position.parse_move("28x8")?;
/// assert_eq!(capture.to_string(), "28x19x8");
/// assert_eq!(capture.captured().to_string(), "13,23");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    captured: Bits,
    route: Route,
    to: u8,
    variant: Variant,
}

/// What a move does, as the bitboards use it. Paths with the same change are one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change<W> {
    pub(crate) from: W,
    pub(crate) to: W,
    pub(crate) captured: W,
    /// Whether the piece is a king already, on its way to `to`.
    pub(crate) as_king: bool,
}

impl Move {
    #[inline]
    pub(crate) fn new<W: Word>(variant: Variant, change: Change<W>, route: Route) -> Self {
        Self { captured: change.captured.into(), route, to: change.to.place(), variant }
    }

    /// A step or a single jump.
    #[inline]
    pub(crate) fn hop<W: Word>(variant: Variant, change: Change<W>) -> Self {
        let mut route = [0; MAX_HOPS];
        route[0] = change.from.place();
        Self::new(variant, change, route)
    }

    /// The game that it is a move of.
    #[inline]
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> Square {
        self.variant.board().square_in(self.route[0])
    }

    /// Where the piece ends.
    #[inline]
    pub const fn to(self) -> Square {
        self.variant.board().square_in(self.to)
    }

    /// The squares of the pieces that it takes.
    #[inline]
    pub const fn captured(self) -> SquareSet {
        self.variant.board().set(self.captured)
    }

    /// Whether it takes a piece.
    #[inline]
    pub const fn is_capture(self) -> bool {
        self.captured != 0
    }

    /// The squares that the piece stands on, from first to last. Between two victims that is where
    /// it turns, or else the square right behind the first of them.
    pub fn path(self) -> impl ExactSizeIterator<Item = Square> + Clone + Send + Sync {
        let hops = self.captured.count().clamp(1, MAX_HOPS);
        (0..hops + 1).map(move |hop| {
            self.variant.board().square_in(if hop < hops { self.route[hop] } else { self.to })
        })
    }

    /// What it does when `side` plays it in `game`, which is its own, with `kings` on the board.
    #[inline(always)]
    pub(crate) fn change<W: Word>(&self, game: &Definition, side: Color, kings: W) -> Change<W> {
        let bit = |place: u8| W::ONE << (u32::from(place) % W::WIDTH);
        let (from, captured) = (bit(self.route[0]), W::narrow(self.captured));
        let crowned_in_passing = game.crowns_in_passing && captured.any() && {
            let starts = captured.each().zip(self.route).map(|(_, place)| place);
            starts
                .chain([self.to])
                .any(|place| (bit(place) & W::narrow(game.board.far_row(side))).any())
        };
        Change {
            from,
            to: bit(self.to),
            captured,
            as_king: (kings & from).any() || crowned_in_passing,
        }
    }
}

/// By path, square by square.
impl Ord for Move {
    fn cmp(&self, other: &Self) -> Ordering {
        let rest = |mv: &Self| (mv.captured, mv.variant);
        self.path().cmp(other.path()).then_with(|| rest(self).cmp(&rest(other)))
    }
}

impl PartialOrd for Move {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
