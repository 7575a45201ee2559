//! The `room` example.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::room::Room;

fn replies(room: &Room, command: &str, requests: &[Value]) -> Vec<Value> {
    let input: String = requests.iter().map(|request| format!("{request};")).collect();
    room.play(command, &input).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_room_answers_each_move_and_goes_on_after_a_restart() {
    for game in ["checkers", "draughts", "jackaroo"] {
        let (room, command) = (Room::new(), format!("room {game} room.json --bots level1"));
        let start = &replies(&room, &command, &[])[0];
        let play = json!({"player": 0, "action": {"play": start["view"]["legal_moves"][0]}});
        let played = replies(&room, &command, &[play]);
        assert_eq!(played[0]["view"], start["view"]);
        assert_ne!(played[1]["view"], start["view"]);
        assert_eq!(played[1]["view"]["turn"], json!({"player": 0}), "the bots have moved");

        let resigned = replies(&room, &command, &[json!({"player": 0, "action": "resign"})]);
        let mut restarted = played[1].clone();
        (restarted["history"], restarted["events"]) = (json!([]), json!([]));
        assert_eq!(resigned[0], restarted);
        assert_eq!(resigned[1]["view"]["turn"], json!({"over": {"win": 1}}));
    }
}

#[test]
fn a_room_tells_each_move_once() {
    for game in ["checkers", "draughts", "jackaroo"] {
        let (room, command) = (Room::new(), format!("room {game} room.json --bots level1"));
        let start = &replies(&room, &command, &[])[0];
        let mv = &start["view"]["legal_moves"][0];
        let actions = [json!({"play": mv}), json!("look"), json!("resign")];
        let requests = actions.map(|action| json!({"player": 0, "action": action}));
        let [_, played, looked, resigned] = &replies(&room, &command, &requests)[..] else {
            panic!("the person gets a view, and each request a reply");
        };
        let told = |line: &Value| line["history"].as_array().unwrap().len();
        assert_eq!(start["ply"], told(start));
        assert_eq!(played["ply"], told(start) + told(played));
        assert!(told(played) >= 2, "the bots have moved");
        assert_eq!(&played["history"][0]["move"], mv);
        assert_eq!((told(looked), told(resigned)), (0, 0));
    }
}

#[test]
fn each_person_is_told_of_a_bots_move_once() {
    let (room, command) = (Room::new(), "room jackaroo room.json --people 1,3,3 --bots level1");
    let [one, other] = &replies(&room, command, &[])[..] else { panic!("two people sit here") };
    assert_eq!((&one["to"], &other["to"]), (&json!(1), &json!(3)));
    assert_eq!(one["history"].as_array().unwrap().len(), 1);
    assert_eq!(one["history"][0]["move"], other["history"][0]["move"]);
}

#[test]
fn the_history_is_turned_for_each_seat() {
    let mut stored: Value =
        serde_json::from_str(include_str!("../samples/jackaroo-room.json")).unwrap();
    stored["people"] = json!([1, 2]);
    let room = Room::new();
    room.write("room.json", &stored.to_string());
    let play = json!({"player": 1, "action": {"play": "2H 19+2"}});
    let [_, _, mover, next] = &replies(&room, "room jackaroo room.json", &[play])[..] else {
        panic!("each person gets a view before the move, and after it");
    };
    let mut game: jackaroo_rules::Game = serde_json::from_str(&stored["game"].to_string()).unwrap();
    game.play_text("2H 19+2").unwrap();
    for (seat, told) in [(1, mover), (2, next)] {
        let seen = game.snapshot(game_trait::Player::new(seat).into()).last_move;
        assert_eq!((&told["to"], &told["history"]), (&json!(seat), &json!([seen])));
    }
    assert_ne!(mover["history"], next["history"]);
}

#[test]
fn a_new_room_takes_rules_and_keeps_them() {
    for (game, rules) in [("checkers", "casual"), ("draughts", "russian"), ("jackaroo", "2c")] {
        let (room, command) = (Room::new(), format!("room {game} room.json --bots level1"));
        let refused = room.run(&mut room.command(&format!("{command} --rules chess")), b"");
        assert_eq!(refused.status.code(), Some(2));
        for command in [format!("{command} --rules {rules}"), command] {
            assert_eq!(replies(&room, &command, &[])[0]["view"]["rules"], rules);
        }
    }
}

#[test]
fn a_room_refuses_with_a_reason_and_changes_nothing() {
    let (room, command) = (Room::new(), "room jackaroo room.json --people 0,1");
    replies(&room, command, &[]);
    let saved = room.read("room.json");
    let requests = [
        json!({"player": 1, "action": {"play": "2S discard"}}),
        json!({"player": 2, "action": "look"}),
        json!("hello"),
    ];
    let [_, _, early, stranger, nonsense] = &replies(&room, command, &requests)[..] else {
        panic!("each person gets a view, and each request a reply");
    };
    assert_eq!(early["code"], "out_of_turn");
    assert_eq!(early["reason"], json!({"out_of_turn": {"player": 1, "turn": {"player": 0}}}));
    assert_eq!(stranger, &json!({"error": "no person sits as player 2"}));
    assert!(nonsense["error"].as_str().unwrap().starts_with("that is no request"));
    assert_eq!(room.read("room.json"), saved);

    room.write("room.json", &saved[..100]);
    assert_eq!(room.run(&mut room.command(command), b"").status.code(), Some(1));
    assert_eq!(room.read("room.json"), saved[..100]);
}

#[test]
fn a_room_takes_offers_and_lets_a_bot_sit_in() {
    let (room, command) = (Room::new(), "room checkers room.json --people 0,1 --bots level1");
    let last = |actions: &[(u8, Value)]| {
        let request = |(player, action): &(u8, Value)| json!({"player": player, "action": action});
        replies(&room, command, &Vec::from_iter(actions.iter().map(request))).pop().unwrap()
    };
    let play = (0, json!({"play": "11-15"}));
    assert_eq!(last(&[play.clone(), (0, json!("ask_take_back")), (1, json!("decline"))])["ply"], 1);
    assert_eq!(last(&[(0, json!("ask_take_back")), (1, json!("accept"))])["ply"], 0);
    assert_eq!(
        last(&[(1, json!("offer_draw")), (0, json!("accept"))])["view"]["turn"]["over"],
        "draw"
    );
    assert_eq!(last(&[(0, json!("ask_rematch")), (1, json!("accept"))])["table"]["game"], 2);
    assert_eq!(last(&[(1, json!("leave")), play])["ply"], 2);
}

#[test]
fn a_rooms_clock_runs_out_while_it_waits_for_a_line() {
    for (flag, event) in [("--clock 0.05+1", "timed_out"), ("--turn 0.05", "slow")] {
        let room = Room::new();
        let mut command = room.command(&format!("room checkers room.json {flag}"));
        command.current_dir(&room.0).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let news: Value = serde_json::from_str(&lines.nth(1).unwrap().unwrap()).unwrap();
        assert_eq!(news["events"][0], json!({ event: 0 }));
        assert!(child.wait().unwrap().success());
    }
}

/// Files that an earlier release stored must open for ever: add samples, and edit none.
#[test]
fn a_stored_room_opens_with_its_game_and_its_deals_to_come() {
    for (game, stored) in [
        ("checkers", include_str!("../samples/checkers-room.json")),
        ("draughts", include_str!("../samples/draughts-room.json")),
        ("jackaroo", include_str!("../samples/jackaroo-room.json")),
    ] {
        let room = Room::new();
        room.write("room.json", stored);
        for _ in ["as it was", "as it is now saved"] {
            let [shown] = &replies(&room, &format!("room {game} room.json"), &[])[..] else {
                panic!("one person sits in the room");
            };
            assert_eq!((&shown["to"], &shown["view"]["turn"]), (&json!(1), &json!({"player": 1})));
        }
        let today = if game == "draughts" { r#""version":2"# } else { r#""version":1"# };
        let texts = [stored.replace(r#""version":1"#, today), room.read("room.json")];
        let [old, new] = texts.map(|text| serde_json::from_str::<Value>(&text).unwrap());
        assert_eq!((&new["game"], &new["generator"]), (&old["game"], &old["generator"]));

        let other = if game == "checkers" { "jackaroo" } else { "checkers" };
        let refused = room.run(&mut room.command(&format!("room {other} room.json")), b"");
        assert_eq!(refused.status.code(), Some(1));
    }
}
