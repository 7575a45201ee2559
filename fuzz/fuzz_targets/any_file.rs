//! A file of unknown kind.

#![no_main]

use any_game::{Kind, Reader};
use games_fuzz::accepted;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for game in Reader::from_bytes(bytes) {
        let Some(record) = accepted(game.as_ref()) else {
            // A game is never in doubt between one.
            let candidates = game.as_ref().map_or_else(|error| error.candidates(), |_| &[]);
            assert_ne!(candidates.len(), 1);
            continue;
        };
        assert_eq!(record.to_game().moves(), record.moves());
        // At the top of a file, this tag makes it a Jackaroo record.
        if record.kind() != Kind::Jackaroo && record.tag("Jackaroo").is_some() {
            continue;
        }
        // Without its neighbours, a game that is not certain needs its name.
        let written = record.to_string();
        let reader = Reader::from_text(&written).with_max_bytes(usize::MAX);
        let again = reader.assuming(record.rules()).into_record().expect(&written);
        assert_eq!(
            (again.to_game(), again.outcome()),
            (record.to_game(), record.outcome()),
            "{written}"
        );
    }
});
