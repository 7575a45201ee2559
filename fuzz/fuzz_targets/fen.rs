//! FEN, and the squares in it.

#![no_main]

use checkers_rules::{Position, Square};
use games_fuzz::{accepted, checkers, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    read::<Square>(text);
    read::<Position>(text).inspect(checkers::check_position);
    accepted(Position::from_fen(text, checkers::HUFFING)).inspect(checkers::check_position);
});
