//! FEN, and the squares in it.

#![no_main]

use checkers_rules::{Position, Setup, Square, SquareSet};
use games_fuzz::{accepted, checkers, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    read::<Square>(text);
    read::<SquareSet>(text);
    let position = read::<Position>(text).inspect(checkers::check_position);
    let setup = accepted(text.parse::<Setup>());
    assert_eq!(setup.and_then(|setup| setup.build(Default::default()).ok()), position);
    accepted(Position::from_fen(text, checkers::HUFFING)).inspect(checkers::check_position);
});
