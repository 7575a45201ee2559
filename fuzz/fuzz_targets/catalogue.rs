//! An app's own Fluent catalogue. The first line is its language's tag, and a player's name.

#![no_main]

use checkers_rules::messages::MessagesError;
use game_trait::{Player, Turn};
use games_fuzz::accepted;

libfuzzer_sys::fuzz_target!(|input: &str| {
    // The three games share this code, and checkers has the fewest messages to load each time.
    use checkers_rules::messages::Messages;

    let Some((first_line, text)) = input.split_once('\n') else { return };
    let (language, name) = first_line.split_once(' ').unwrap_or((first_line, ""));
    let loaded = Messages::from_catalogue(language, text);
    if let Err(MessagesError::Mistake { line, .. }) = loaded {
        assert!((1..=text.split(['\n', '\r']).count()).contains(&line));
    }
    let Some(messages) = accepted(loaded) else { return };
    let messages = messages.with_name(Player::new(0), name);
    messages.options().for_each(drop);
    messages.text(&Turn::Player(Player::new(0)));
    for square in checkers_rules::Square::ALL.into_iter().step_by(5) {
        messages.text(&checkers_rules::IllegalMove::Occupied(square));
    }
    for (id, _) in text.lines().filter_map(|line| line.split_once('=')).take(8) {
        for value in ["0", "2", "4294967295", name] {
            messages.format(id.trim(), &["n", "square", "player"].map(|name| (name, &value as _)));
        }
    }
});
