//! The published counts of move sequences.

use std::ops::Range;

use draughts_rules::game_trait::{perft, perft_playing_leaves};
use draughts_rules::{GameState, Position};

use crate::common::position;

/// Checks every count in the table that lies in `sizes`.
fn check_counts(sizes: Range<u64>, count: fn(&Position, u8) -> u64) {
    let mut checked = 0;
    for line in include_str!("../perft.tsv").lines().skip(1) {
        let [rules, fen, counts, _source] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let counts = (1..).zip(counts.split(',').map(|count| count.parse().unwrap()));
        for (depth, expected) in counts.filter(|(_, count)| sizes.contains(count)) {
            assert_eq!(count(&position(rules, fen), depth), expected, "{rules} {fen} {depth}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

fn perft_by_lists(position: &Position, depth: u8) -> u64 {
    let below = |mv| {
        let mut next = *position;
        next.play_unchecked(mv);
        perft_by_lists(&next, depth - 1)
    };
    if depth == 0 { 1 } else { position.legal_moves().into_iter().map(below).sum() }
}

#[test]
fn counting_playing_and_listing_give_the_small_counts() {
    check_counts(0..1_500_000, perft);
    check_counts(0..200_000, perft_playing_leaves);
    check_counts(0..200_000, perft_by_lists);
}

/// The largest counts take minutes, and are only checked with `DRAUGHTS_FULL_PERFT` set.
#[test]
#[ignore = "slow: run it in a release build"]
fn the_deep_counts_are_right() {
    let is_full = std::env::var_os("DRAUGHTS_FULL_PERFT").is_some();
    check_counts(1_500_000..if is_full { u64::MAX } else { 300_000_000 }, perft);
}
