use game_table::Table;
use serde_json::{Value, json};

use crate::host::{Host, can};

#[test]
fn a_screen_shows_no_hand_until_it_is_passed() {
    let mut host = Host::new(
        json!({"kind": "jackaroo", "rules": "2n", "mode": "one_screen", "seats": [{}, {}]}),
    );
    let mut news = host.tap(json!({"join": {"snapshots": true}}));
    for player in [0, 1] {
        assert_eq!((&news["to"], &news["table"]["pass_to"]), (&Value::Null, &json!(player)));
        assert_eq!(news["snapshot"]["hand"], json!([]));
        assert_eq!(host.tap(json!({"replay": 0}))["snapshot"]["hand"], json!([]));
        assert_eq!(host.tap("record")["code"], "not_over");
        assert_eq!(host.tap(json!({"review": 0}))["code"], "not_over");

        let taken = host.tap("take_screen");
        assert_eq!((&taken["to"], taken["snapshot"]["board"].is_object()), (&json!(player), true));
        let other = json!({"request": {"player": 1 - player, "action": "look"}});
        assert_eq!(host.give(other)[0]["code"], "not_your_seat");
        news = host.tap(json!({"play": taken["view"]["legal_moves"][0]}));
    }
    host.tap("take_screen");
    let mut reloaded = Host::of(Table::restore(&host.table.save()).unwrap());
    assert_eq!(reloaded.tap("look")["to"], Value::Null);

    assert_eq!(host.tap("ask_take_back")["table"]["pass_to"], 1);
    host.tap("take_screen");
    let over = host.tap("resign");
    assert!(can(&over, "record") && can(&over, "ask_rematch") && !can(&over, "ask_take_back"));
}

#[test]
fn while_a_bot_opens_the_screen_shows_a_side_only_if_that_hides_nothing() {
    for (kind, rules, shown) in
        [("checkers", "tournament", json!(1)), ("jackaroo", "3n", Value::Null)]
    {
        let mut seats = vec![json!({"level": "level1"}), json!({})];
        seats.extend((kind == "jackaroo").then_some(json!({})));
        let setup = json!({"kind": kind, "rules": rules, "mode": "one_screen", "seats": seats});
        let table = Table::new_json(&setup.to_string(), [9; 32]).unwrap();
        let mut host = Host { table, now: 0, output: Value::Null };
        assert_eq!(host.handle(json!({"request": {"action": "look"}}))[0]["to"], shown);
    }
}

#[test]
fn on_a_board_the_screen_follows_the_turn_and_nobody_is_asked() {
    let mut host = Host::new(json!({"kind": "checkers", "mode": "one_screen", "seats": [{}, {}]}));
    assert_eq!(host.tap(json!({"play": "11-15"}))["to"], 1);
    let back = host.tap("ask_take_back");
    assert_eq!((&back["to"], &back["ply"]), (&json!(0), &json!(0)));
    host.tap(json!({"play": "11-15"}));
    assert_eq!(host.tap("offer_draw")["table"]["outcome"], "draw");
    assert_eq!(host.tap("ask_take_back")["table"]["outcome"], Value::Null);
}

#[test]
fn an_opened_record_goes_on_and_keeps_its_tags_and_notes() {
    let record = "[Event \"Club night\"]\n1. 11-15 {Old Faithful} 24-20 *";
    let mut host = Host::new(json!({"kind": "checkers", "mode": "one_screen", "record": record}));
    assert_eq!(host.tap(json!({"join": {}}))["history"].as_array().unwrap().len(), 2);
    host.tap(json!({"play": "8-11"}));
    let written = host.tap("record")["record"].as_str().unwrap().to_owned();
    assert!(
        ["Club night", "{Old Faithful}", "8-11"].iter().all(|part| written.contains(part)),
        "{written}"
    );
}

#[test]
fn one_person_alone_may_undo_past_a_deal_and_a_resignation() {
    let position = "3n 3/22/41 2S/2H/2D - 2 0";
    let mut host =
        Host::new(json!({"kind": "jackaroo", "mode": "one_screen", "position": position}));
    let dealt = host.tap(json!({"play": "2S 3+2"}));
    assert!(can(&dealt, "record"));
    assert_eq!(host.tap("ask_take_back")["ply"], 0);
    let mut host = Host::of(Table::restore(&host.table.save()).unwrap());
    assert_eq!(host.tap(json!({"play": "2S 3+2"}))["view"], dealt["view"]);

    let over = host.tap("resign");
    assert!(over["table"]["outcome"]["win"].is_u64() && over["ply"] == dealt["ply"]);
    assert_eq!(host.tap("ask_take_back")["view"], dealt["view"]);
}

#[test]
fn a_name_too_long_for_its_seat_stays_whole_in_the_record() {
    let name = "Ada".repeat(20);
    let (record, seats) =
        (format!("[Black \"{name}\"] 1. 11-15 *"), json!([{"name": name[..40]}, {}]));
    let mut host = Host::new(
        json!({"kind": "checkers", "mode": "one_screen", "record": record, "seats": seats}),
    );
    host.tap("look");
    assert!(host.tap("record")["record"].as_str().unwrap().contains(&name));
}
