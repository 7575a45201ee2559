//! The published counts of move sequences.

use checkers_rules::game_trait::{perft, perft_playing_leaves};
use checkers_rules::{Captures, Game, Position};

#[cfg(feature = "batch")]
use crate::common::{CAPTURE_RULES, assert_lanes_count};
use crate::common::{forced, under};

/// OEIS A133046.
const FORCED: [u64; 12] =
    [7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564, 85242128, 388623673];

#[track_caller]
fn assert_counts(position: Position, counts: &[u64]) {
    let found: Vec<u64> = (1..=counts.len() as u8).map(|depth| perft(&position, depth)).collect();
    assert_eq!(found, counts, "{position:?}");
    assert_eq!(perft_playing_leaves(&position, 5), counts[4], "{position:?}");
    assert_eq!(perft(&Game::from_position(position), 4), counts[3], "{position:?}");
    #[cfg(feature = "batch")]
    (1..).zip(counts).for_each(|(depth, &count)| assert_lanes_count(&position, depth, count));
}

#[test]
fn from_the_start() {
    assert_counts(Position::default(), &FORCED[..8]);
    let [optional, huffing] = [Captures::Optional, Captures::Huffing].map(under).map(Position::new);
    assert_counts(optional, &[7, 49, 379, 2872, 23582, 189143, 1583148]);
    assert_counts(huffing, &[7, 49, 379, 2382, 13813, 78753, 475974]);
}

#[cfg(feature = "batch")]
#[test]
fn from_the_start_with_the_best_instructions() {
    assert_eq!(checkers_rules::batch::perft(&Position::default(), 5), FORCED[4]);
}

#[test]
#[ignore = "slow"]
fn from_the_start_to_depth_12() {
    assert_counts(Position::default(), &FORCED);
}

#[test]
fn from_hard_positions() {
    for (fen, counts) in [
        ("B:W9,10,17,18,32:BK6,4", [2, 4, 20, 30, 132]),
        ("B:W9,10,11,17,18,19,25,26,27:BK29,K30,K31,K32", [34, 212, 648, 3198, 18740]),
        ("B:WK29-32:BK5-8,K13-16,K21-24", [42, 257, 2121, 10080, 141074]),
        ("B:W6,7,8,14,15,16,22,23,24,K29:BK4,K1", [18, 44, 105, 678, 2658]),
        ("B:W26,27:B22", [1, 2, 4, 8, 32]),
        ("B:WK29,K30,K32:BK1,K3,K4", [5, 25, 150, 900, 6000]),
    ] {
        assert_counts(forced(fen), &counts);
    }
}

#[cfg(feature = "batch")]
#[test]
fn lanes_count_as_the_generator_does_under_every_capture_rule() {
    for fen in [
        // A king's captures that come back to where they began, and the most paths known.
        "B:W9,10,17,18,32:BK6,4",
        "B:W9,10,11,17,18,19,25,26,27:BK29,K30,K31,K32",
        // The most steps known.
        "B:WK29-32:BK5-8,K13-16,K21-24",
        // A man's path forks after one jump, and after two.
        "B:W6,14,15,32:B1,4",
        "B:W6,15,23,24,29:B1,4",
        // Crowning ends a capture that a king could go on with.
        "B:W26,27:B22",
        // The game is over, or a huff can end it.
        "B:W:B18",
        "W:W:B18",
        "B:W9,14:B5",
        "B:W14:B10",
    ] {
        for rules in CAPTURE_RULES.map(under) {
            let position = Position::from_fen(fen, rules).unwrap();
            for depth in 0..=5 {
                let count = perft(&position, depth);
                assert_lanes_count(&position, depth, count);
                assert_lanes_count(&position.flipped(), depth, count);
            }
        }
    }
}

#[cfg(feature = "batch")]
#[test]
fn lanes_count_nothing_beyond_the_end_of_every_game() {
    assert_lanes_count(&forced("B:W6:B2"), u8::MAX, 0);
}
