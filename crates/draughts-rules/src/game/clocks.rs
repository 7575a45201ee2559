//! How long each drawn ending has lasted, and when a game is drawn.

use draughts_core::Draws;

use crate::board::{Bits, Word};
use crate::moves::{Ending, Move};
use crate::position::Position;
use crate::rules::{Army, Endgame, Rules, Variant};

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
pub struct Clocks([u8; MAX_ENDGAMES]);

impl Draws<Position> for Clocks {
    const FADING_PLIES: usize = 50;

    fn starting_at(position: &Position) -> Self {
        Self::STOPPED.advanced(position, false)
    }

    #[inline]
    fn after(self, before: &Position, mv: Move, position: &Position) -> Self {
        let crowned = position.kings & !before.kings != 0 && before.kings & mv.from().bit() == 0;
        self.advanced(position, mv.is_capture() || crowned)
    }

    #[inline]
    fn counted_draws(
        self,
        position: &Position,
        quiet_plies: usize,
    ) -> impl Iterator<Item = (Ending, usize)> {
        let rules = position.rules();
        let limit = rules.variant().no_progress_plies().filter(|_| rules.no_progress_draw());
        let left = limit.map(|limit| limit.saturating_sub(quiet_plies));
        let endgames = self.running(position);
        (left.map(|left| (Ending::NoProgress, left)).into_iter())
            .chain(endgames.map(|(endgame, left)| (Ending::Endgame(endgame), left)))
    }

    #[inline]
    fn automatic_draw(
        self,
        position: &Position,
        quiet_plies: usize,
        occurrences: impl FnOnce() -> usize,
    ) -> Option<Ending> {
        /// A position takes four plies to recur, and must do so twice.
        const QUICKEST_REPETITION: usize = 8;
        let repeats = position.rules().repetition_draw()
            && quiet_plies >= QUICKEST_REPETITION
            && occurrences() >= 3;
        let draw = match repeats {
            true => Ending::Repetition,
            false => self.counted_draws(position, quiet_plies).find(|&(_, left)| left == 0)?.0,
        };
        let is_put_off = draw == Ending::Endgame(Endgame::OnePieceEach) && position.must_capture();
        // A win on the same ply comes first.
        (position.has_moves() && !is_put_off).then_some(draw)
    }

    fn plies_that_count(self, position: &Position, quiet_plies: usize) -> usize {
        let oldest_ending =
            self.0.into_iter().max().map_or(0, |count| count.saturating_sub(1).into());
        let has_draws = position.rules() != position.rules().with_automatic_draws(false);
        if has_draws { quiet_plies.max(oldest_ending) } else { 0 }
    }

    #[inline]
    fn key(self) -> u64 {
        self.0.into_iter().fold(0, |key, count| key << 8 | u64::from(count))
    }

    #[inline]
    fn counts_repetitions(rules: Rules) -> bool {
        rules.repetition_draw()
    }

    fn without(rules: Rules, draw: Ending) -> Option<Rules> {
        match draw {
            Ending::Repetition => Some(rules.with_repetition_draw(false)),
            Ending::NoProgress => Some(rules.with_no_progress_draw(false)),
            Ending::Endgame(_) => Some(rules.with_endgame_draws(false)),
            _ => None,
        }
    }
}

impl Clocks {
    const STOPPED: Self = Self([0; MAX_ENDGAMES]);

    /// The clocks once `position` has been reached.
    #[inline]
    fn advanced(self, position: &Position, new_material: bool) -> Self {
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
    fn running(self, position: &Position) -> impl Iterator<Item = (Endgame, usize)> {
        let clocks = endgames(position).iter().zip(self.0);
        clocks.filter_map(|(&(endgame, limit), count)| {
            Some((endgame, usize::from(limit.saturating_sub(count.checked_sub(1)?))))
        })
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
