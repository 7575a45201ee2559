//! Legal moves, wrong moves, deals and undos at any Jackaroo table, against the reference.

#![no_main]

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    games_fuzz::jackaroo::play_script(script);
});
