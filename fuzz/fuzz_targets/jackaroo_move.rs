//! A Jackaroo move: alone, or on the line after a position.

#![no_main]

use games_fuzz::{accepted, jackaroo, read};
use jackaroo_rules::{Move, Position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (position, text) = text.split_once('\n').unwrap_or(("", text));
    let (position, mv) = (position.parse::<Position>().unwrap_or_default(), read::<Move>(text));
    assert_eq!(accepted(position.parse_move(text)), mv.filter(|&mv| position.check(mv).is_ok()));
    mv.inspect(|&mv| jackaroo::check_move(&position, mv));
});
