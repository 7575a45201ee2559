//! What is promised to stay the same in every release.

use std::collections::{HashMap, HashSet};

use checkers_rules::{Captures, GameState, Position, Rules, SeededRandom};

use crate::common::{forced, huffing, under};

#[test]
fn keys_are_pinned() {
    let keys = [
        Position::default(),
        forced("W:W21-32:B1-12"),
        forced("B:WK10,18,24:B12,K16"),
        huffing("W:W15,30:B1,14"),
        huffing("W:W15,30:B1,14:X14"),
    ]
    .map(|position| format!("{:016x}", position.key()));
    assert_eq!(
        keys.join(" "),
        "f8fc7b1de00e3cd9 3aa2af00b9b21d6f 9fbd7a575587b820 db77c03e8ad3a3db ed9036bdd1bcfea9"
    );
    assert_eq!(Position::new(Rules::CASUAL).key(), Position::default().key());
}

#[test]
fn keys_tell_positions_apart() {
    let (mut keys, mut random) = (HashMap::new(), SeededRandom::new(1));
    for _ in 0..300 {
        let mut position = Position::new(under(Captures::Huffing));
        while let Some(mv) = position.random_move(&mut random) {
            position.play_unchecked(mv);
            keys.insert(position, position.key());
        }
    }
    assert_eq!(keys.values().collect::<HashSet<_>>().len(), keys.len());
}

#[test]
fn a_position_is_at_most_32_bytes() {
    assert!(size_of::<Position>() <= 32);
}
