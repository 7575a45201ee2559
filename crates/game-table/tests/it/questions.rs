//! What a client with no rules can ask.

use serde_json::{Value, json};

use crate::host::{Host, two_people};

#[test]
fn the_board_is_sent_once() {
    for (kind, board) in [("checkers", "squares"), ("draughts", "squares"), ("jackaroo", "board")] {
        let mut host = two_people(kind);
        assert!(!host.ask(0, json!({"join": {"snapshots": true}}))["snapshot"][board].is_null());
        let later = &host.ask(0, "look")["snapshot"];
        assert!(later[board].is_null() && later["pieces"].is_array());
    }
}

#[test]
fn taps_lead_to_a_move_or_to_a_reason_in_the_clients_language() {
    let mut host = two_people("checkers");
    host.ask(0, json!({"join": {"language": "fr"}}));
    assert_eq!(host.ask(0, json!({"taps": [11]}))["choices"], json!([15, 16]));
    assert_eq!(host.ask(0, json!({"taps": [11, 15]}))["ready"], "11-15");
    let refused = host.ask(0, json!({"taps": [8, 12]}));
    assert!(refused["text"].is_string() && refused["text"] != refused["error"], "{refused}");
    assert_eq!(host.ask(0, "accept")["text"], "aucune proposition n’attend votre réponse");
    assert_eq!(host.ask(0, json!({"join": {"language": "xx"}}))["code"], "invalid_argument");
}

#[test]
fn sentences_count_seats_from_one() {
    let mut host =
        Host::new(json!({"kind": "jackaroo", "rules": "2n", "seats": [{}, {"name": "Sara"}]}));
    let text = &host.ask(1, json!({"join": {"language": "en"}}))["text"];
    assert_eq!(
        (&text["names"], &text["status"]),
        (&json!(["player 1", "Sara"]), &json!("player 1 is to move"))
    );
    assert_eq!(
        host.ask(1, json!({"play": "AS out"}))["text"],
        "it is not Sara's turn: player 1 is to move"
    );
    let text = &host.ask(1, "resign")["text"];
    assert_eq!(
        (&text["status"], &text["events"]),
        (&json!("player 1 wins (Sara resigned)"), &json!(["Sara resigned"]))
    );
}

#[test]
fn every_language_has_every_sentence() {
    let ids = |text: &'static str| text.lines().filter_map(|line| Some(line.split_once(" = ")?.0));
    let english = include_str!("../../src/words/en.ftl");
    for other in [include_str!("../../src/words/ar.ftl"), include_str!("../../src/words/fr.ftl")] {
        assert!(ids(other).eq(ids(english)));
    }
    let mut host = two_people("draughts");
    host.ask(0, json!({"join": {"language": "ar"}}));
    assert!(host.ask(0, "offer_draw")["text"]["events"][0].as_str().unwrap().contains("تعادل"));
}

#[test]
fn hints_and_reviews_come_only_where_they_are_allowed() {
    let mut host = two_people("checkers");
    assert_eq!(host.ask(0, "hint")["code"], "not_allowed");
    host.play(0, "11-15");
    assert_eq!(host.ask(0, json!({"review": 0}))["code"], "not_over");

    let mut host = Host::new(
        json!({"kind": "checkers", "position": "B:W15:B6", "hints": true, "seats": [{}, {}]}),
    );
    assert_eq!(host.ask(0, "hint")["hint"]["best_move"], "6-9");
    host.handle(json!({"request": {"player": 0, "action": "hint"}}));
    let late = host.answer();
    assert_eq!(host.ask(0, "hint")["code"], "busy");
    host.play(0, "6-10");
    assert_eq!(host.give(late)[0]["code"], "stale");
    assert_eq!(host.ask(1, json!({"review": 0}))["verdict"]["grade"], "blunder");
    assert_eq!(host.ask(1, json!({"review": 1}))["code"], "invalid_argument");
    assert_eq!(host.ask(1, json!({"replay": 0}))["snapshot"]["last_move"], Value::Null);
}
