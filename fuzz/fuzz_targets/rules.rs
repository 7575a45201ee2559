//! The rules of any game as text.

#![no_main]

use games_fuzz::{checkers, draughts, jackaroo, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    read::<checkers_rules::Captures>(text);
    read::<draughts_rules::Variant>(text);
    read::<jackaroo_rules::RoundSizes>(text);
    read(text).map(checkers_rules::Position::new).inspect(checkers::check_position);
    read(text).map(draughts_rules::Position::new).inspect(draughts::check_position);
    read(text).map(jackaroo_rules::Position::new).inspect(jackaroo::check_position);
    let house = read(text).map(|rule| jackaroo_rules::Rules::builder().house(rule).build());
    house.and_then(Result::ok).map(jackaroo_rules::Position::new).inspect(jackaroo::check_position);
});
