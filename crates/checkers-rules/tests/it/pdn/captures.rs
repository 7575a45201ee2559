//! Captures that a file gives only by their ends, or one hop at a time.

use checkers_rules::MoveTextError;
use checkers_rules::pdn::ReadErrorKind;

use super::*;

const TWO_PATHS: &str = r#"[FEN "B:W6,7,14,15,32:B2"]"#;

#[test]
fn a_short_capture_is_the_path_under_which_the_later_moves_are_legal() {
    assert_eq!(moves(&read(format!("{TWO_PATHS} 2x18 7-3"))), "2x9x18 7-3");
    assert_eq!(
        moves(&read(format!("{TWO_PATHS} 2x18 32-28 18-22 6-1"))),
        "2x11x18 32-28 18-22 6-1"
    );
}

#[test]
fn a_short_capture_that_stays_ambiguous_lists_its_paths() {
    let error = refuse(&format!("{TWO_PATHS} 1. 2x18 32-28"));
    assert!(matches!(error.kind(), ReadErrorKind::Move(MoveTextError::Ambiguous(_))));
    assert!(error.to_string().contains("2x9x18") && error.to_string().contains("2x11x18"));
    let in_variation = read(format!("{TWO_PATHS} 1. 2x9x18 (1. 2x18 32-28)"));
    assert_eq!(in_variation.main_line().notes(1), [comment("2x18 32-28")]);
}

#[test]
fn a_bad_move_after_a_short_capture_is_the_one_reported() {
    let error = refuse(&format!("{TWO_PATHS} 1. 2x18 32-28 2. 18-14"));
    assert_eq!((error.move_text(), error.partial().moves().len()), (Some("18-14"), 2));
}

#[test]
fn a_short_capture_may_be_settled_only_after_a_second_one() {
    let start = r#"[Rules "casual"] [FEN "B:W7,8,15,16,30:B3,17,18,25,26"]"#;
    assert_eq!(moves(&read(format!("{start} 3x19 30x14 26-31 7-2"))), "3x12x19 30x21x14 26-31 7-2");
    assert_eq!(moves(&read(format!("{start} 3x19 30x14 25-29 8-4"))), "3x10x19 30x23x14 25-29 8-4");
}

#[test]
fn a_circuit_is_not_ambiguous_since_both_ways_take_the_same_pieces() {
    let record = read(r#"[FEN "B:W14,15,22,23,32:BK10"] 10x10"#);
    assert_eq!(record.position().to_string(), "W:W32:BK10");
}

#[test]
fn a_jump_written_one_hop_at_a_time_is_one_move() {
    for hops in ["1. 2x9 9x18 7-3", "1. 2-9 {0:05} 2. 9-18 7-3", "e1xg3 g3xe5 7-3"] {
        assert_eq!(moves(&read(format!("{TWO_PATHS} {hops}"))), "2x9x18 7-3");
    }
    assert_eq!(refuse("11-15 15-18").move_text(), Some("15-18"));
    assert_eq!(refuse(&format!("{TWO_PATHS} 2x9 9x2")).move_text(), Some("2x9 9x2"));
}
