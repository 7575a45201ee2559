//! A table's setup, and then a line for each step: a digit for the sender, and a request.
//!
//! `w` waits a while, `m` plays a legal move, `r` restarts, and `=` restores from the rest of the line.

#![no_main]

use game_table::{Body, ClientId, Input, Millis, Table};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|script: &str| {
    let mut lines = script.lines().take(40);
    let Ok(mut table) = Table::new_json(lines.next().unwrap_or_default(), [1; 32]) else { return };
    let mut now = Millis(0);
    for (sender, text) in lines.filter_map(|line| line.split_at_checked(1)) {
        match sender {
            "w" => now = now + Millis(text.parse().unwrap_or(20_000)),
            "r" => table = Table::restore(&table.save()).unwrap(),
            "=" => table = Table::restore(text).unwrap_or(table),
            "m" => {
                let Some(player) = table.game().turn().player() else { continue };
                let moves = table.game().legal_moves();
                let action = json!({ "play": moves[text.len() % moves.len()] });
                send(
                    &mut table,
                    player.number(),
                    &json!({"player": player, "action": action}).to_string(),
                    now,
                );
            }
            _ => send(&mut table, sender.as_bytes()[0] % 8, text, now),
        }
    }
});

/// In the forms of every mode, of which a table takes one.
fn send(table: &mut Table, sender: u8, text: &str, now: Millis) {
    let online = Input::Client { id: ClientId(sender.into()), text: text.into() };
    for input in serde_json::from_str(text).map(Input::Request).into_iter().chain([online]) {
        let woken = table.handle(Input::Wake, now).unwrap();
        for job in woken.jobs {
            _ = table.handle(Input::Answer(job.run(|| now).unwrap()), now).unwrap();
        }
        let before = table.save();
        let Ok(output) = table.handle(input, now) else { continue };
        let is_refused = output.messages.iter().any(|m| matches!(m.body, Body::Refused { .. }));
        assert_eq!(output.store.is_some(), table.save() != before, "every change is stored");
        assert!(!is_refused || output.store.is_none(), "a refusal changes nothing");
        assert!(output.wake_at.is_none_or(|at| at > now || now.0 == u64::MAX));
        for job in output.jobs {
            _ = table.handle(Input::Answer(job.run(|| now).unwrap()), now).unwrap();
        }
    }
}
