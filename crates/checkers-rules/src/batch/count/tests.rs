//! What the counts alone do not show. The counts are tested in `tests/it`.

use std::vec::Vec;

use game_trait::{Random, SeededRandom};

use super::block::MAX_LANES;
use super::*;
use crate::rules::Captures;

#[test]
fn the_deepest_count_keeps_few_boards_waiting() {
    /// More than the moves of any position.
    const MAX_CHILDREN: usize = 128;
    for captures in [Captures::Forced, Captures::Optional, Captures::Huffing] {
        let rules = Rules::TOURNAMENT.with_captures(captures);
        let kings = Position::from_fen("B:WK25-32:BK1-8", rules).unwrap();
        let mut counter = Counter::new(&kings, u8::MAX, InstructionSet::best());
        let mut workspace = Workspace::EMPTY;
        for _ in 0..1500 {
            assert!(counter.advance(&mut workspace));
            assert!(counter.waiting.lengths().all(|len| len < MAX_LANES * MAX_CHILDREN));
        }
        assert!(counter.leaves > 0, "the work goes down to the leaves before it goes across");
    }
}

#[test]
fn the_unfinished_lanes_are_kept_in_order_and_leftovers_are_not() {
    let mut random = SeededRandom::new(1);
    let (mut from, mut to) = (Block::EMPTY, Block::EMPTY);
    for column in [&mut from.us, &mut from.them, &mut from.kings] {
        column.fill_with(|| random.next_u64() as Bits);
    }
    let lanes = |block: &Block| -> Vec<_> {
        (0..block.len).map(|lane| (block.board(lane), block.pending[lane])).collect()
    };
    for len in (0..20).chain(MAX_LANES - 20..=MAX_LANES) {
        // Every lane is finished, or about half are, or none is.
        for (least, choices) in [(0, 1), (0, 2), (1, 9)] {
            from.len = len;
            from.pending.fill_with(|| least + random.below(choices) as Bits);
            let mut expected = lanes(&from);
            expected.retain(|&(_, pending)| pending != 0);
            for set in InstructionSet::available() {
                to.keep_unfinished(&from, &from.pending, set);
                assert_eq!(lanes(&to), expected, "{set}");
            }
        }
    }
}
