//! Stepping through a record and its variations.

use checkers_rules::pdn::{Line, Walk};

use super::*;

fn at(walk: &Walk) -> String {
    let [last, next] =
        [walk.last_move(), walk.next_move()].map(|mv| mv.map_or("-".into(), |mv| mv.to_string()));
    format!("{last} {next} ply {} depth {}", walk.ply(), walk.depth())
}

#[test]
fn a_walk_goes_into_variations_and_out() {
    let record = read("{a} 11-15 23-19 (24-20) ({b} 22-18 {c} 15x22 25x18 (26x17)) 8-11");
    let mut walk = record.walk();
    assert_eq!((walk.back(), walk.leave(), walk.enter(0)), (None, false, false));
    assert_eq!((at(&walk).as_str(), walk.notes()), ("- 11-15 ply 0 depth 0", &[comment("a")][..]));
    walk.forward();
    let fork = *walk.position();
    assert_eq!((walk.variations().count(), walk.enter(2), walk.enter(1)), (2, false, true));
    assert_eq!((walk.back(), walk.position(), walk.notes()), (None, &fork, &[comment("b")][..]));
    assert_eq!(at(&walk), "11-15 22-18 ply 1 depth 1");
    walk.forward();
    assert_eq!(walk.notes(), [comment("c")]);
    walk.forward();
    assert!(walk.enter(0) && walk.forward().is_some() && walk.forward().is_none());
    assert_eq!(at(&walk), "26x17 - ply 4 depth 2");
    assert_eq!(walk.position(), read("11-15 22-18 15x22 26x17").position());
    assert!(walk.leave() && walk.leave());
    assert_eq!((at(&walk).as_str(), walk.position()), ("11-15 23-19 ply 1 depth 0", &fork));
}

#[test]
fn every_ply_of_a_long_game_is_found_again() {
    // The length of the cycle does not divide the distance between the positions that a line keeps.
    let cycle = "1-6 32-27 6-10 27-23 10-6 23-27 6-1 27-32 1-5 32-28 5-1 28-32 ";
    let mut record = read(format!("[FEN \"B:WK32:BK1\"] {}", cycle.repeat(40)));
    let (mut walk, mut seen) = (record.walk(), Vec::new());
    while let (before, Some(mv)) = (*walk.position(), walk.forward()) {
        seen.push((before, mv));
    }
    for &(before, mv) in seen.iter().rev() {
        assert_eq!((walk.back(), walk.position()), (Some(mv), &before));
    }
    assert_eq!(seen.len(), 480);
    for (ply, (before, mv)) in (1..).zip(seen) {
        let mut line = Line::new(before);
        line.play(mv).unwrap();
        record.annotate(ply, Note::Variation(line)).unwrap();
    }
    assert_survives_writing(&record);
    assert!((1..=480).rev().all(|ply| record.take_notes(ply).len() == 1));
    assert_eq!(record, read(record.to_string()));
}
