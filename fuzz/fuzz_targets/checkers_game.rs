//! Legal moves, wrong moves and undos from any checkers position, against the reference.

#![no_main]

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    games_fuzz::checkers::play_script(script);
});
