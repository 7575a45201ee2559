//! Stored tables. What an earlier release stored must open for ever: add samples, and edit none.

use game_table::{MAX_EVENTS, MAX_PLIES, Table};
use serde_json::{Value, json};

use crate::host::Host;

const CHECKERS: &str = include_str!("../samples/checkers-table-1.json");
const JACKAROO: &str = include_str!("../samples/jackaroo-table-1.json");

#[test]
fn a_stored_table_has_its_record_its_clocks_and_its_offer() {
    let mut host = Host::of(Table::restore(CHECKERS).unwrap());
    assert_eq!(host.table.save(), CHECKERS.trim_end());
    let news = host.ask(1, "accept");
    assert_eq!(
        (&news["ply"], &news["table"]["seats"][0]["time_left"]),
        (&json!(2), &json!(60_000))
    );
    assert!(host.ask(0, "record")["record"].as_str().unwrap().contains("{Old Faithful}"));
}

#[test]
fn a_stored_table_keeps_its_tokens_and_its_commitments() {
    let mut host = Host::of(Table::restore(JACKAROO).unwrap());
    assert_eq!(host.table.save(), JACKAROO.trim_end());
    let token = "c55c3320baae1f75167a9629528eec6770f63a0e67017d5d0b313f17439606f1";
    let commitment = "8575ab4f048ebf21e78facef6169f12f8c6c4ea2a0de9d5e7f554d5bc53da9fa";
    let next = "3e9e0ba696fac68ea571f868c356c5e95f5c9b1154901e3432b50fc751510713";
    let news = host.send(0, json!({"action": {"join": {"token": token}}}));
    assert_eq!(news["table"]["deals"]["commitment"], commitment);
    assert_eq!(news["table"]["next_commitment"], next);
    assert_eq!(news["to"], 0);
}

#[test]
fn a_damaged_table_or_a_later_one_is_refused() {
    for (from, to, why) in [
        (r#"{"version":1"#, r#"{"version":2"#, "format version 2"),
        (r#""waiting_for":[1]"#, r#""waiting_for":[2]"#, "other seats"),
        (r#""kind":"checkers""#, r#""kind":"jackaroo""#, "not a jackaroo Game"),
        (r#""log":"#, "", "no stored table"),
    ] {
        let refusal = Table::restore(&CHECKERS.replacen(from, to, 1)).unwrap_err();
        assert!(refusal.to_string().contains(why), "{refusal}");
    }
}

#[test]
fn neither_the_events_nor_the_moves_grow_without_end() {
    use game_table::any_game::Game;

    let rules = "tournament+repetition=off+no-progress=off";
    let mut game = Game::new(game_table::Kind::Checkers, Some(rules), Some("B:WK32:BK1")).unwrap();
    for mv in ["1-5", "32-28", "5-1", "28-32"].iter().cycle().take(MAX_PLIES - 1) {
        game.play_text(mv).unwrap();
    }
    let mut host = Host::new(json!({"kind": "checkers", "game": game, "seats": [{}, {}]}));
    assert_eq!(host.play_any()["table"]["outcome"], "no_result");
    assert_eq!(host.ask(1, "ask_take_back")["code"], "game_over");

    let mut stored: Value = serde_json::from_str(CHECKERS).unwrap();
    stored["table"]["log"]["events"] = json!(vec!["dealt"; MAX_EVENTS]);
    let mut host = Host::of(Table::restore(&stored.to_string()).unwrap());
    host.ask(1, "decline");
    assert_eq!(
        host.ask(0, json!({"join": {"since": 1}}))["events"].as_array().unwrap().len(),
        MAX_EVENTS
    );
    let afresh = host.ask(0, json!({"join": {"since": 0}}));
    assert_eq!((&afresh["events"], afresh["history"].as_array().unwrap().len()), (&Value::Null, 4));
}
