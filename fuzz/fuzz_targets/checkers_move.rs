//! A checkers move: alone, or on the line after a FEN.

#![no_main]

use checkers_rules::{Move, Position};
use games_fuzz::{accepted, checkers, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (fen, text) = text.split_once('\n').unwrap_or(("", text));
    let before = Position::from_fen(fen, checkers::HUFFING).unwrap_or_default();
    let (mut after, moves) = (before, before.legal_moves());
    let played = accepted(after.play_text(text));
    assert_eq!(played.is_some(), after != before);
    assert!(played.is_none_or(|mv| moves.contains(&mv)));
    if let Some(whole_path) = read::<Move>(text).filter(|mv| moves.contains(mv)) {
        assert_eq!(played, Some(whole_path));
    }
    played.inspect(|_| checkers::check_position(&after));
});
