use game_table::{MAX_CLIENTS, MAX_REQUEST_BYTES, Millis, Table};
use serde_json::{Value, json};

use crate::host::Host;

/// Connections 0 and 1 take those seats. Also gives their tokens.
pub(crate) fn seated(kind: &str, rules: &str) -> (Host, [Value; 2]) {
    let mut host =
        Host::new(json!({"kind": kind, "rules": rules, "mode": "online", "seats": [{}, {}]}));
    let tokens = [0, 1].map(|id| {
        host.send(id, json!({"action": {"join": {}}}));
        host.send(id, json!({"action": {"sit": {}}}))["token"].clone()
    });
    (host, tokens)
}

#[test]
fn only_a_token_opens_a_seat() {
    let (mut host, tokens) = seated("jackaroo", "2n");
    assert!(tokens[0].is_string() && tokens[0] != tokens[1]);
    assert_eq!(host.send(5, json!({"action": "look"}))["code"], "invalid_argument");
    assert_eq!(
        host.send(5, json!({"action": {"join": {"token": "0".repeat(64)}}}))["code"],
        "not_your_seat"
    );

    let watched = host.send(5, json!({"action": {"join": {}}}));
    assert_eq!(
        (&watched["view"]["viewer"], &watched["token"]),
        (&json!("spectator"), &Value::Null)
    );
    assert_eq!(host.send(5, json!({"action": {"sit": {"player": 0}}}))["code"], "seat_taken");
    assert_eq!(
        host.send(5, json!({"seq": watched["seq"], "action": "resign"}))["code"],
        "not_playing"
    );
    for id in [1, 5] {
        assert_eq!(host.send(id, json!({"player": 0, "action": "look"}))["code"], "not_your_seat");
    }
    assert_eq!(host.send(5, json!({"action": {"join": {"token": tokens[1]}}}))["to"], 1);
}

#[test]
fn a_repeated_or_overtaken_request_is_refused() {
    let (mut host, _) = seated("checkers", "tournament");
    assert_eq!(host.send(0, json!({"action": {"play": "11-15"}}))["code"], "invalid_argument");
    let play = json!({"seq": 3, "action": {"play": "11-15"}});
    let seq = host.send(0, play.clone())["seq"].clone();
    let ask = json!({"seq": seq, "action": "ask_take_back"});
    let seq = host.send(0, ask.clone())["seq"].clone();
    let accept = json!({"seq": seq, "action": "accept"});
    assert_eq!(host.send(1, accept.clone())["ply"], 0);
    for (id, request) in
        [(0, play), (0, ask), (1, accept), (0, json!({"seq": 99, "action": "resign"}))]
    {
        assert_eq!(host.send(id, request)["code"], "stale");
        assert_eq!(host.output["store"], Value::Null);
    }
}

#[test]
fn only_what_bears_on_a_request_overtakes_it() {
    let (mut host, _) = seated("checkers", "tournament");
    let offer = json!({"seq": 3, "action": "offer_draw"});
    host.send(0, offer.clone());
    host.send(0, json!({"seq": 4, "action": "decline"}));
    assert_eq!(host.send(0, offer.clone())["code"], "stale");
    assert_eq!(host.send(1, offer)["table"]["offer"]["by"], 1);
    assert_eq!(host.send(0, json!({"seq": 3, "action": {"play": "11-15"}}))["ply"], 1);
}

#[test]
fn a_client_is_not_told_again_of_the_moves_before_a_take_back() {
    let (mut host, _) = seated("checkers", "tournament");
    host.send(0, json!({"seq": 3, "action": {"play": "11-15"}}));
    host.send(1, json!({"seq": 4, "action": {"play": "24-20"}}));
    host.send(1, json!({"seq": 5, "action": "ask_take_back"}));
    host.send(0, json!({"seq": 6, "action": "accept"}));
    let news = host.send(7, json!({"action": {"join": {"since": 4}}}));
    assert_eq!((&news["ply"], &news["history"]), (&json!(1), &json!([])));
}

#[test]
fn everyone_learns_who_has_sat_down_and_who_is_connected() {
    let mut host = Host::new(json!({"kind": "checkers", "mode": "online", "seats": [{}, {}]}));
    let news = host.send(0, json!({"action": {"join": {"language": "en", "protocol": 1}}}));
    assert_eq!(news["text"]["status"], "the game has not started");
    let news = host.send(0, json!({"action": {"sit": {"name": "Ada"}}}));
    assert_eq!(news["table"]["seats"][0]["name"], "Ada");
    host.send(1, json!({"action": {"join": {}}}));

    let back = json!({"action": {"join": {"token": news["token"]}}}).to_string();
    let inputs = [json!({"disconnect": 0}), json!({"client": {"id": 2, "text": back}})];
    for (input, is_connected) in inputs.into_iter().zip([false, true]) {
        let told = host.give(input).into_iter().find(|news| news["client"] == 1).unwrap();
        assert_eq!(told["table"]["seats"][0]["connected"], is_connected);
    }
}

#[test]
fn a_table_takes_only_its_own_protocol_and_its_own_inputs() {
    let (mut host, _) = seated("checkers", "tournament");
    let later = host.send(5, json!({"action": {"join": {"protocol": 2}}}));
    assert_eq!(later["error"], "this table speaks version 1 of the protocol");
    let contribute = json!({"action": {"contribute": "ab".repeat(32)}});
    assert_eq!(host.send(0, contribute)["code"], "not_allowed");
    let hosted = host.table.handle_json(r#"{"request": {"action": "look"}}"#, Millis(0));
    assert_eq!(hosted.unwrap_err().to_string(), "an online table takes `client` inputs");

    let longest = format!("{:MAX_REQUEST_BYTES$}", r#"{"action": "look"}"#);
    assert_eq!(host.give(json!({"client": {"id": 0, "text": longest}}))[0]["ply"], 0);
}

#[test]
fn a_client_catches_up_across_a_restart_and_a_rematch() {
    let (mut host, tokens) = seated("checkers", "tournament");
    host.send(0, json!({"seq": 3, "action": {"play": "11-15"}}));
    host.send(1, json!({"seq": 4, "action": "resign"}));
    host.send(1, json!({"seq": 6, "action": "ask_rematch"}));
    host.send(0, json!({"seq": 7, "action": "accept"}));
    host.send(1, json!({"seq": 9, "action": {"play": "9-13"}}));

    let mut host = Host::of(Table::restore(&host.table.save()).unwrap());
    let news = host.send(7, json!({"action": {"join": {"token": tokens[0], "since": 3}}}));
    let missed = json!([
        {"moved": [0, "11-15"]}, {"resigned": 1}, {"ended": {"win": 0}}, {"offered": [1, "rematch"]},
        {"accepted": [0, "rematch"]}, {"started": 2}, {"moved": [0, "9-13"]},
    ]);
    assert_eq!((&news["to"], &news["events"]), (&json!(1), &missed));
    assert_eq!(news["history"].as_array().unwrap().len(), 1);
    assert_eq!(host.send(7, json!({"action": "look"}))["events"], json!([]));
}

#[test]
fn a_seat_that_is_left_before_the_start_gets_a_new_token() {
    let mut host = Host::new(json!({"kind": "checkers", "mode": "online", "seats": [{}, {}]}));
    host.send(0, json!({"action": {"join": {}}}));
    let token = host.send(0, json!({"action": {"sit": {"name": "Ada"}}}))["token"].clone();
    assert_eq!(host.send(0, json!({"seq": 1, "action": {"play": "11-15"}}))["code"], "not_started");
    assert_eq!(host.send(0, json!({"seq": 1, "action": "leave"}))["to"], Value::Null);
    assert_ne!(host.send(0, json!({"action": {"sit": {"player": 1}}}))["token"], token);
    assert_eq!(
        host.send(1, json!({"action": {"join": {"token": token}}}))["code"],
        "not_your_seat"
    );
    assert_eq!(host.send(0, json!({"action": "start"}))["ply"], 1, "a bot has player 0");
}

#[test]
fn spectators_cannot_keep_a_player_out() {
    let (mut host, tokens) = seated("checkers", "tournament");
    let mut join = |id, token: &Value| host.send(id, json!({"action": {"join": {"token": token}}}));
    assert!((10..).take(MAX_CLIENTS).all(|id| join(id, &Value::Null)["error"].is_null()));
    assert_eq!(join(8, &Value::Null)["code"], "table_full");
    assert_eq!(join(8, &tokens[0])["to"], 0);
    let long = host.send(8, json!({"action": {"play": "1".repeat(5000)}}));
    assert_eq!(long["error"], "that is no request: it is over 4096 bytes");
}

#[test]
fn a_client_that_brings_its_token_keeps_its_seat_if_the_news_is_lost() {
    let mut host = Host::new(json!({"kind": "checkers", "mode": "online", "seats": [{}, {}]}));
    let token = "5a".repeat(32);
    host.send(0, json!({"action": {"join": {}}}));
    host.send(0, json!({"action": {"sit": {"player": 1, "token": token}}}));
    host.give(json!({"disconnect": 0}));
    assert_eq!(host.send(1, json!({"action": {"join": {"token": token}}}))["to"], 1);

    host.send(2, json!({"action": {"join": {}}}));
    assert_eq!(host.send(2, json!({"action": {"sit": {"token": token}}}))["code"], "already_done");
}
