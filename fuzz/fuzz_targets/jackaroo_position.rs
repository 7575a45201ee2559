//! A Jackaroo position, and the cells, cards and deals that texts are made of.

#![no_main]

use games_fuzz::{jackaroo, read};
use jackaroo_rules::{Card, CardSet, Cell, Deal, Position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    read::<Cell>(text);
    read::<Card>(text);
    read::<CardSet>(text);
    read::<Deal>(text);
    read::<Position>(text).inspect(jackaroo::check_position);
});
