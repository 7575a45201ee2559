//! A collection of draughts games in PDN. Its first byte chooses the game to assume.

#![no_main]

use draughts_rules::{Variant, pdn::Reader};
use games_fuzz::{accepted, assert_reads_back, draughts};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let assumed = Variant::ALL[usize::from(choice) % Variant::ALL.len()];
    for game in Reader::from_bytes(bytes).assuming(assumed.into()) {
        accepted(game.as_ref()).inspect(|&record| assert_reads_back(record));
        let record = game.as_ref().unwrap_or_else(|why| why.partial());
        let resumed = record.to_game();
        assert!(resumed.moves().eq(record.moves()), "{record}");
        record.warnings().iter().for_each(|warning| _ = accepted(Err::<(), _>(warning)));
        draughts::check_game(&resumed);
    }
});
