use serde_json::{Value, json};

use crate::host::{Host, can, two_people};

#[test]
fn a_draw_needs_consent_and_outlasts_only_its_makers_move() {
    let mut host = two_people("checkers");
    assert_eq!(host.ask(0, "offer_draw")["table"]["offer"]["waiting_for"], json!([1]));
    assert_eq!(host.ask(0, "accept")["code"], "no_offer");
    assert_eq!(host.play(0, "11-15")["table"]["offer"]["kind"], "draw");
    assert_eq!(host.ask(0, "ask_take_back")["code"], "offer_open");
    assert_eq!(host.play(1, "24-20")["events"][1], json!({"lapsed": "draw"}));

    host.ask(1, "offer_draw");
    assert_eq!(host.ask(0, "offer_draw")["table"]["outcome"], "draw");
    assert_eq!(two_people("jackaroo").ask(0, "offer_draw")["code"], "not_allowed");
}

#[test]
fn only_the_same_offer_from_one_who_is_asked_accepts_it() {
    let mut host = two_people("checkers");
    host.play(0, "11-15");
    host.play(1, "24-20");
    for (open, refused) in
        [("offer_draw", (0, "offer_draw")), ("ask_take_back", (1, "ask_take_back"))]
    {
        host.ask(0, open);
        assert_eq!(host.ask(refused.0, refused.1)["code"], "offer_open");
        host.ask(0, "decline");
    }
    host.ask(0, "ask_take_back");
    assert_eq!(host.ask(1, "offer_draw")["code"], "offer_open");
}

#[test]
fn nobody_waits_for_a_bot_or_for_one_who_has_left() {
    let seats = json!([{}, {}, {}]);
    let mut host = Host::new(json!({"kind": "jackaroo", "rules": "3n", "seats": seats}));
    host.play_any();
    host.ask(2, "resign");
    assert_eq!(host.ask(0, "ask_take_back")["table"]["offer"]["waiting_for"], json!([1]));
    host.ask(1, "resign");
    host.ask(2, "leave");
    assert_eq!(host.ask(0, "ask_rematch")["table"]["offer"]["waiting_for"], json!([1]));

    let mut host = Host::new(json!({"kind": "checkers", "mode": "one_screen"}));
    assert_eq!(host.tap("offer_draw")["table"]["outcome"], Value::Null, "a bot has its say");
}

#[test]
fn a_take_back_undoes_the_move_that_ended_an_untimed_game() {
    let mut host =
        Host::new(json!({"kind": "checkers", "position": "B:W15:B11", "seats": [{}, {}]}));
    host.play(0, "11x18");
    host.ask(0, "ask_take_back");
    assert_eq!(host.ask(1, "accept")["ply"], 0);
}

#[test]
fn offers_expire_and_pestering_ends() {
    let mut host = two_people("draughts");
    host.ask(0, "offer_draw");
    assert_eq!(host.wait(60_000)[0]["events"], json!([{"lapsed": "draw"}]));
    for decliner in [1, 0] {
        host.ask(0, "offer_draw");
        assert_eq!(host.ask(decliner, "decline")["table"]["offer"], Value::Null);
    }
    assert_eq!(host.ask(0, "offer_draw")["code"], "too_many_offers");
    assert!(can(&host.ask(1, "look"), "offer_draw"));
}

#[test]
fn a_take_back_goes_to_before_the_askers_move_with_the_clocks() {
    let mut host = Host::new(json!({"kind": "checkers", "seats": [{}, {}], "clock": "60+5"}));
    host.play(0, "11-15");
    assert_eq!(host.ask(1, "ask_take_back")["code"], "no_take_back", "player 1 has not moved");
    host.play(1, "24-20");
    host.ask(0, "ask_take_back");
    let news = host.ask(1, "accept");
    assert_eq!((&news["ply"], &news["events"][1]), (&json!(0), &json!({"took_back": 2})));
    assert_eq!(news["table"]["seats"][0]["time_left"], 60_000);
}

#[test]
fn no_take_back_crosses_a_deal_a_folded_hand_or_the_end_of_a_game_with_cards() {
    let table =
        |position| Host::new(json!({"kind": "jackaroo", "position": position, "seats": [{}, {}]}));
    let mut host = table("2n 3/50 2S/3H - 1 0");
    assert!(can(&host.play(0, "2S 3+2"), "ask_take_back"));
    assert_eq!(host.play(1, "3H 50+3")["events"][1], "dealt");
    for player in [0, 1] {
        assert_eq!(host.ask(player, "ask_take_back")["code"], "no_take_back");
    }

    let mut host = table("2n+fold 3/- 2S3S/3H6H - 1 0");
    host.play(0, "2S 3+2");
    host.play(1, "fold");
    assert_eq!(host.ask(0, "ask_take_back")["code"], "no_take_back");

    let mut host = table("2n 3/50 2S/3H - 1 0");
    host.play(0, "2S 3+2");
    host.ask(0, "resign");
    assert_eq!(host.ask(0, "ask_take_back")["code"], "game_over");
}

#[test]
fn a_bot_answers_every_offer() {
    let mut host = Host::new(json!({"kind": "checkers"}));
    assert_eq!(host.ask(0, "offer_draw")["events"][1], json!({"declined": [1, "draw"]}));
    let replied = host.play(0, "11-15")["history"].clone();
    assert_eq!(host.ask(0, "ask_take_back")["ply"], 0);
    assert_eq!(host.play(0, "11-15")["history"], replied, "it does not change its mind");

    for (position, outcome) in
        [("B:W32:B1,2,3,4", json!("draw")), ("B:W29,30,31,32:B1", Value::Null)]
    {
        let mut host = Host::new(json!({"kind": "checkers", "position": position}));
        assert_eq!(host.ask(0, "offer_draw")["table"]["outcome"], outcome);
    }
}

#[test]
fn a_rematch_moves_everyone_one_seat_on() {
    let mut host = Host::new(json!({"kind": "checkers", "seats": [{"name": "Ada"}]}));
    assert_eq!(host.ask(0, "ask_rematch")["code"], "not_over");
    host.ask(0, "resign");
    let news = &host.give(json!({"request": {"player": 0, "action": "ask_rematch"}}))[0];
    assert_eq!(
        (&news["to"], &news["table"]["game"], &news["ply"]),
        (&json!(1), &json!(2), &json!(1))
    );
    let seat = &news["table"]["seats"][1];
    assert_eq!((&seat["name"], &seat["out"]), (&json!("Ada"), &json!(false)));
}
