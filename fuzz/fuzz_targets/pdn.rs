//! A collection of games in PDN.

#![no_main]

use checkers_rules::pdn::{Reader, Record};
use games_fuzz::{accepted, assert_reads_back, checkers};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let games: Vec<_> = Reader::from_bytes(bytes).collect();
    for game in &games {
        accepted(game.as_ref()).inspect(|&record| assert_reads_back(record));
        // What is left of a bad game keeps its tags, bad ones too, and so need not read back.
        let record = game.as_ref().unwrap_or_else(|why| why.partial());
        let resumed = record.to_game();
        assert!(record.to_string().ends_with('\n'));
        assert!(resumed.moves().eq(record.moves()), "{record}");
        record.warnings().iter().for_each(|warning| _ = accepted(Err::<(), _>(warning)));
        checkers::check_game(&resumed);
        let mut walk = record.walk();
        while walk.enter(0) || walk.forward().is_some() {}
        while walk.back().is_some() || walk.leave() {}
        assert_eq!((walk.ply(), walk.position()), (0, record.start()));
    }
    let only_game = games.first().filter(|_| games.len() == 1).and_then(|game| game.as_ref().ok());
    assert_eq!(accepted(Record::from_bytes(bytes)).as_ref(), only_game);
});
