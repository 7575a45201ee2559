//! The games of `draughts-rules`.

use alloc::vec::Vec;

use checkers_rules::Captures;
use draughts_rules::{Color, KingSteps, Move, Position, Rules, SearchMove, SearchMoves};
use draughts_rules::{Setup, Square, SquareSet, Variant};
use game_trait::search::{Analysis, Budget};

use super::{Progress, Searchable, Sets};
use crate::endgames::{Solver, Verdict};
use crate::search::Search;

const MAX_SQUARES: u16 = 72;
/// Four for a man on each square, and then one for a king that goes to each.
const KINDS_OF_A_SIDE: u16 = 5 * MAX_SQUARES;

impl Searchable for Position {
    type Step = SearchMove;
    type Steps = SearchMoves;

    const KINDS: usize = 2 * KINDS_OF_A_SIDE as usize;
    const MAX_TABLE_PIECES: usize = 4;

    #[inline]
    fn list(&self, steps: &mut SearchMoves) {
        self.search_moves_into(steps);
    }

    #[inline(always)]
    fn after(&self, step: SearchMove) -> Self {
        self.after_search_move(step)
    }

    fn step_of(&self, mv: Move) -> SearchMove {
        self.search_move(mv)
    }

    fn move_of(&self, step: SearchMove) -> Move {
        self.move_of(step).expect("the search plays only listed moves")
    }

    #[inline]
    fn is_idle(&self, step: SearchMove) -> bool {
        self.is_quiet_search_move(step)
    }

    #[inline]
    fn kind(&self, step: SearchMove) -> u16 {
        let (from, to) = (step.from().index() as u16, step.to().index() as u16);
        // The steps that one man has all differ in this remainder.
        let way = to.wrapping_sub(from) % 4;
        let is_king = self.kings().contains(step.from());
        let kind = if is_king { 4 * MAX_SQUARES + to } else { 4 * from + way };
        self.side_to_move() as u16 * KINDS_OF_A_SIDE + kind
    }

    #[inline]
    fn victims_of(&self, step: SearchMove) -> Option<[usize; 2]> {
        step.is_capture().then(|| [step.captured().len(), (step.captured() & self.kings()).len()])
    }

    #[inline]
    fn can_capture(&self, color: Color) -> bool {
        self.can_capture(color)
    }

    #[inline]
    fn must_huff(&self) -> bool {
        false
    }

    #[inline]
    fn captures(&self) -> Captures {
        Captures::Forced
    }

    #[inline(always)]
    fn sets(&self) -> Sets {
        let mover = self.side_to_move();
        let [us, them, kings] =
            [self.pieces(mover), self.pieces(!mover), self.kings()].map(SquareSet::to_raw);
        [us & !kings, them & !kings, us & kings, them & kings]
    }

    fn place(square: Square) -> u8 {
        SquareSet::from(square).to_raw().trailing_zeros() as u8
    }

    #[inline]
    fn from_sets([men, other_men, kings, other_kings]: Sets, rules: Rules) -> Self {
        let [black, white, kings] = [men | kings, other_men | other_kings, kings | other_kings]
            .map(|bits| rules.board().set_from_raw(bits).expect("the squares are on the board"));
        Self::from_sets(black, white, kings, Color::Black, rules).expect("the sets are valid")
    }

    #[inline]
    fn max_king_steps(rules: Rules) -> u8 {
        if rules.variant() == Variant::Frisian { 3 } else { 0 }
    }

    fn with_king_steps(self, KingSteps { square, steps }: KingSteps) -> Self {
        let counted = Setup::from(self).set_king_steps(square, steps).build(self.rules());
        counted.expect("that king may have made those steps")
    }

    fn men_step_sideways(rules: Rules) -> bool {
        rules.variant() == Variant::Turkish
    }

    fn weights(rules: Rules) -> Option<&'static [u8]> {
        Some(match rules.variant() {
            // The networks know only the usual aim.
            _ if rules.giveaway() || rules.breakthrough() => return None,
            Variant::English => super::checkers::WEIGHTS,
            #[cfg(feature = "international")]
            Variant::International => include_bytes!("../../weights/international.bin"),
            #[cfg(feature = "italian")]
            Variant::Italian => include_bytes!("../../weights/italian.bin"),
            #[cfg(feature = "pool")]
            Variant::Pool => include_bytes!("../../weights/pool.bin"),
            #[cfg(feature = "spanish")]
            Variant::Spanish | Variant::Portuguese => include_bytes!("../../weights/spanish.bin"),
            #[cfg(feature = "russian")]
            Variant::Russian => include_bytes!("../../weights/russian.bin"),
            #[cfg(feature = "brazilian")]
            Variant::Brazilian => include_bytes!("../../weights/brazilian.bin"),
            #[cfg(feature = "canadian")]
            Variant::Canadian => include_bytes!("../../weights/canadian.bin"),
            #[cfg(feature = "czech")]
            Variant::Czech => include_bytes!("../../weights/czech.bin"),
            #[cfg(feature = "turkish")]
            Variant::Turkish => include_bytes!("../../weights/turkish.bin"),
            #[cfg(feature = "frisian")]
            Variant::Frisian => include_bytes!("../../weights/frisian.bin"),
            _ => return None,
        })
    }

    fn table_rules() -> impl Iterator<Item = (Rules, [u8; 4])> {
        let name = |variant: Variant| {
            core::array::from_fn(|letter| variant.name().as_bytes()[letter].to_ascii_uppercase())
        };
        Variant::ALL.iter().map(move |&variant| (variant.into(), name(variant)))
    }

    #[inline]
    fn tables_for(rules: Rules) -> Option<Rules> {
        Some(rules.with_repetition_draw(true)).filter(|&all| all == rules.variant().into())
    }

    #[cfg(feature = "std")]
    fn shared_tables(rules: Rules) -> &'static crate::endgames::small::Shared<Self> {
        use crate::endgames::small::Shared;
        static SHARED: [Shared<Position>; Variant::ALL.len()] = [const { Shared::new() }; _];
        &SHARED[rules.variant() as usize]
    }

    fn deepen(
        search: Search<'_, '_, Self>,
        moves: &[Move],
        progress: Progress<'_, Move>,
    ) -> Option<Analysis<Move>> {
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
