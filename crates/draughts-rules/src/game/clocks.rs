//! How long each drawn ending has lasted.

use crate::board::{Bits, Word};
use crate::position::Position;
use crate::rules::{Army, Endgame, Variant};

/// No game has more drawn endings.
const MAX_ENDGAMES: usize = 5;

/// For each game, the diagonal from White's near left corner.
static LONG_DIAGONALS: [Bits; Variant::ALL.len()] = game_support::table!(0, |variant| {
    assert!(Variant::ALL[variant].definition().endgames.len() <= MAX_ENDGAMES);
    let (board, mut squares, mut row) = (Variant::ALL[variant].board(), 0, 0);
    while row < board.size() {
        if let Some(square) = board.square_at(row, board.size() - 1 - row) {
            squares |= square.bit();
        }
        row += 1;
    }
    squares
});

/// For each of the game's drawn endings, how many positions in a row have been that ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clocks([u8; MAX_ENDGAMES]);

impl Clocks {
    const STOPPED: Self = Self([0; MAX_ENDGAMES]);

    pub(super) fn starting_at(position: &Position) -> Self {
        Self::STOPPED.advanced(position, false)
    }

    /// The clocks once `position` has been reached.
    #[inline]
    pub(super) fn advanced(self, position: &Position, new_material: bool) -> Self {
        let endgames = endgames(position);
        if endgames.is_empty() {
            return self;
        }
        let [weaker, stronger] = armies(position);
        let mut next = Self::STOPPED;
        for ((next, count), &(endgame, _)) in next.0.iter_mut().zip(self.0).zip(endgames) {
            if endgame.fits(weaker, stronger) {
                let restarts = new_material && endgame.restarts_with_new_material();
                *next = if restarts { 1 } else { count.saturating_add(1) };
            }
        }
        next
    }

    /// Each ending that `position` is, and how many more plies it may last.
    #[inline]
    pub(super) fn running(self, position: &Position) -> impl Iterator<Item = (Endgame, usize)> {
        let clocks = endgames(position).iter().zip(self.0);
        clocks.filter_map(|(&(endgame, limit), count)| {
            Some((endgame, usize::from(limit.saturating_sub(count.checked_sub(1)?))))
        })
    }

    /// For how many plies the oldest of the endings has lasted.
    pub(super) fn longest(self) -> usize {
        self.0.into_iter().max().map_or(0, |count| count.saturating_sub(1).into())
    }

    #[inline]
    pub(super) fn key(self) -> u64 {
        self.0.into_iter().fold(0, |key, count| key << 8 | u64::from(count))
    }
}

#[inline]
fn endgames(position: &Position) -> &'static [(Endgame, u8)] {
    let rules = position.rules();
    if rules.endgame_draws() && !rules.giveaway() { position.definition().endgames } else { &[] }
}

/// The side with fewer pieces, then the other.
#[inline]
fn armies(position: &Position) -> [Army; 2] {
    let [us, them] = [position.us, position.them].map(|pieces| Army {
        pieces: pieces.count(),
        kings: if position.kings.any() { (pieces & position.kings).count() } else { 0 },
        on_long_diagonal: (pieces & LONG_DIAGONALS[position.variant() as usize]).any(),
    });
    if us.pieces <= them.pieces { [us, them] } else { [them, us] }
}
