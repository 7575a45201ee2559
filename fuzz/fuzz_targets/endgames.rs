//! The file of endgame tables.
//!
//! No fuzzer would guess a checksum, so the input also serves as a list of changes to a real file,
//! which is tried with its old checksum and with a mended one.

#![no_main]

use std::sync::LazyLock;

use checkers_engine::{Budget, Endgames, Engine};
use checkers_rules::Game;
use games_fuzz::accepted;

static REAL: LazyLock<Endgames> = LazyLock::new(|| Endgames::build(2).unwrap());

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    accepted(Endgames::from_bytes(input.to_vec()));

    let mut bytes = REAL.as_bytes().to_vec();
    for &[low, high, run, value] in input.as_chunks().0 {
        let start = usize::from(u16::from_le_bytes([low, high])) % bytes.len();
        bytes[start..].iter_mut().take(run.into()).for_each(|byte| *byte = value);
    }
    let is_whole = bytes == REAL.as_bytes();
    assert_eq!(accepted(Endgames::from_bytes(bytes.clone())).is_some(), is_whole);

    // Tables that lie may cost the game, but must not make the engine panic, loop or cheat.
    let (body, checksum) = bytes.split_last_chunk_mut().unwrap();
    *checksum = crc32fast::hash(body).to_le_bytes();
    let Some(endgames) = accepted(Endgames::from_bytes(bytes)) else { return };
    assert_eq!(endgames.census().count(), 4);
    let mut engine = Engine::new().table_bytes(0).endgames(endgames);
    for fen in ["B:WK13:BK1", "W:W30:B2", "B:WK14:BK10,K2"] {
        let mut game = Game::from_position(fen.parse().unwrap());
        let analysis = engine.analyze(&game, Budget::nodes(100)).unwrap();
        analysis.line().iter().for_each(|&mv| game.play(mv).unwrap());
    }
});
