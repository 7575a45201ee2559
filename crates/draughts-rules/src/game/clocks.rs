//! How long each drawn ending has lasted, and when a game is drawn.

use draughts_core::Draws;

use crate::board::Bits;
use crate::moves::Ending;
use crate::position::Position;
use crate::rules::{Army, Endgame, Rules, Variant};

/// No game has more drawn endings.
const MAX_ENDGAMES: usize = 5;

/// For each game, the diagonal whose two corners are playing squares.
static LONG_DIAGONALS: [Bits; Variant::ALL.len()] = game_support::table!(0, |variant| {
    assert!(Variant::ALL[variant].definition().endgames.len() <= MAX_ENDGAMES);
    let (board, mut squares, mut row) = (Variant::ALL[variant].board(), 0, 0);
    while row < board.size() {
        let column = if board.is_mirrored() { row } else { board.size() - 1 - row };
        if let Some(square) = board.square_at(row, column) {
            squares |= square.bit();
        }
        row += 1;
    }
    squares
});

/// For each of the game's drawn endings, 0 if the position is not that ending, and otherwise one
/// more than the plies that count towards its draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clocks([u8; MAX_ENDGAMES]);

impl Draws<Position> for Clocks {
    const FADING_PLIES: usize = 50;

    fn starting_at(position: &Position) -> Self {
        Self::STOPPED.advanced(position, || false)
    }

    #[inline]
    fn after(self, before: &Position, position: &Position) -> Self {
        let is_capture = || before.them != position.us;
        self.advanced(position, || is_capture() || before.kings().len() != position.kings().len())
    }

    #[inline]
    fn counted_draws(
        self,
        position: &Position,
        quiet_plies: usize,
    ) -> impl Iterator<Item = (Ending, usize)> {
        let rules = position.rules();
        let applies = rules.no_progress_draw() && !rules.giveaway();
        let limit = position.definition().no_progress_plies.filter(|_| applies);
        let left = limit.map(|limit| usize::from(limit).saturating_sub(quiet_plies));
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
            && occurrences() >= position.definition().drawing_occurrence.into();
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

    fn shortest_ending(position: &Position) -> Option<usize> {
        endgames(position).iter().map(|&(_, limit)| limit.into()).min()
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
    fn advanced(self, position: &Position, has_new_material: impl FnOnce() -> bool) -> Self {
        // Most plies are plainly no ending: all but one need a king on each side.
        let mover = position.side_to_move();
        let has_king = |side| !(position.pieces(side) & position.kings()).is_empty();
        let may_fit = match endgames(position) {
            [] => false,
            [(Endgame::OnePieceEach, _)] => position.pieces(mover).len() == 1,
            _ => has_king(mover) && has_king(!mover),
        };
        if may_fit { self.counted(position, has_new_material()) } else { Self::STOPPED }
    }

    fn counted(self, position: &Position, has_new_material: bool) -> Self {
        let [weaker, stronger] = armies(position);
        let mut next = self;
        for (count, &(endgame, limit)) in next.0.iter_mut().zip(endgames(position)) {
            let by_moves = endgame.counts_lone_kings_moves();
            let was_last_move = by_moves && *count == limit;
            *count = if !was_last_move && !endgame.fits(weaker, stronger, *count > 0) {
                0
            } else if *count == 0 || has_new_material && endgame.restarts_with_new_material() {
                // A lone king that moves first has made its moves one ply sooner.
                1 + u8::from(by_moves && weaker.is_to_move)
            } else {
                count.saturating_add(1)
            };
        }
        next
    }

    /// Each ending that `position` is, and how many more plies it may last.
    #[inline]
    fn running(self, position: &Position) -> impl Iterator<Item = (Endgame, usize)> {
        let endgames = if self == Self::STOPPED { &[] } else { endgames(position) };
        let clocks = endgames.iter().zip(self.0);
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
    let long_diagonal = position.board().set(LONG_DIAGONALS[position.variant() as usize]);
    let mover = position.side_to_move();
    let army = |side| {
        let pieces = position.pieces(side);
        Army {
            pieces: pieces.len(),
            kings: (pieces & position.kings()).len(),
            on_long_diagonal: !(pieces & long_diagonal).is_empty(),
            is_to_move: side == mover,
        }
    };
    let (us, them) = (army(mover), army(!mover));
    if us.pieces <= them.pieces { [us, them] } else { [them, us] }
}
