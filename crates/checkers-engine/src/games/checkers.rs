//! Checkers, under each of its rules of capture.

use alloc::vec::Vec;

use checkers_rules::{Captures, Color, GameState, Move, MoveList};
use checkers_rules::{Position, Rules, Square, SquareSet};
use draughts_core::KingSteps;

use super::{Progress, Searchable, Sets};
use crate::endgames::{Solver, Verdict};
use crate::search::Search;
use crate::{Analysis, Budget};

pub(super) static WEIGHTS: &[u8] = include_bytes!("../../weights/english.bin");

impl Searchable for Position {
    type Step = Move;
    type Steps = MoveList;

    /// A side, whether the piece is a king, where it starts, and one of four directions.
    const KINDS: usize = 2 * 2 * 32 * 4;
    const MAX_TABLE_PIECES: usize = 5;

    #[inline]
    fn list(&self, steps: &mut MoveList) {
        self.legal_moves_into(steps);
    }

    #[inline(always)]
    fn after(&self, step: Move) -> Self {
        let mut next = *self;
        next.play_unchecked(step);
        next
    }

    fn step_of(&self, mv: Move) -> Move {
        mv
    }

    fn move_of(&self, step: Move) -> Move {
        step
    }

    #[inline]
    fn is_idle(&self, step: Move) -> bool {
        step.captured().is_empty() && self.kings().contains(step.from())
    }

    #[inline]
    fn kind(&self, step: Move) -> u16 {
        let (from, to) = (step.from(), step.to());
        let piece = 2 * self.side_to_move() as u16 + u16::from(self.kings().contains(from));
        let direction = 2 * u16::from(to > from) + u16::from(to.column() > from.column());
        (piece * 32 + from.index() as u16) * 4 + direction
    }

    #[inline]
    fn victims_of(&self, step: Move) -> Option<[usize; 2]> {
        let taken = step.captured();
        (!taken.is_empty()).then(|| [taken.len(), (taken & self.kings()).len()])
    }

    #[inline]
    fn can_capture(&self, color: Color) -> bool {
        self.can_capture(color)
    }

    #[inline]
    fn must_huff(&self) -> bool {
        !self.huffable().is_empty()
    }

    #[inline]
    fn captures(&self) -> Captures {
        self.rules().captures()
    }

    #[inline(always)]
    fn sets(&self) -> Sets {
        let mover = self.side_to_move();
        let [us, them, kings] =
            [self.pieces(mover), self.pieces(!mover), self.kings()].map(SquareSet::to_bits);
        [us & !kings, them & !kings, us & kings, them & kings].map(u128::from)
    }

    fn place(square: Square) -> u8 {
        square.index() as u8
    }

    #[inline]
    fn from_sets([men, other_men, kings, other_kings]: Sets, rules: Rules) -> Self {
        let [black, white, kings] = [men | kings, other_men | other_kings, kings | other_kings]
            .map(|bits| SquareSet::from_bits(bits as u32));
        Self::from_sets(black, white, kings, Color::Black, rules).expect("the sets are valid")
    }

    #[inline]
    fn max_king_steps(_: Rules) -> u8 {
        0
    }

    fn with_king_steps(self, _: KingSteps<Square>) -> Self {
        self
    }

    fn men_step_sideways(_: Rules) -> bool {
        false
    }

    fn weights(_: Rules) -> Option<&'static [u8]> {
        Some(WEIGHTS)
    }

    fn table_rules() -> impl Iterator<Item = (Rules, [u8; 4])> {
        [(Rules::TOURNAMENT, *b"CKRS")].into_iter()
    }

    /// No win of five pieces is too slow for the 80-ply draw, so the tables hold without it too.
    #[inline]
    fn tables_for(rules: Rules) -> Option<Rules> {
        (rules.captures() == Captures::Forced).then_some(Rules::TOURNAMENT)
    }

    #[cfg(feature = "std")]
    fn shared_tables(_: Rules) -> &'static crate::endgames::small::Shared<Self> {
        use crate::endgames::small::Shared;
        static SHARED: Shared<Position> = Shared::new();
        &SHARED
    }

    fn deepen(
        search: Search<'_, '_, Self>,
        moves: &[Move],
        progress: Progress<'_, Move>,
    ) -> Option<Analysis> {
        search.deepen(moves, progress)
    }

    fn solve(
        solver: &mut Solver<'_, Self>,
        group: usize,
        verdicts: &mut Vec<Verdict>,
        budget: &mut Budget<'_>,
    ) -> Option<()> {
        solver.solve(group, verdicts, budget)
    }
}
