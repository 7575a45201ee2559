//! Legal moves, stale moves and undos from any position of any draughts game.

#![no_main]

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    games_fuzz::draughts::play_script(script);
});
