//! The `room` example.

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
        assert_eq!(&played[0], start);
        assert_ne!(&played[1], start);
        assert_eq!(played[1]["view"]["turn"], json!({"player": 0}), "the bots have moved");

        let resigned = replies(&room, &command, &[json!({"player": 0, "action": "resign"})]);
        assert_eq!(resigned[0], played[1]);
        assert_eq!(resigned[1]["view"]["turn"], json!({"over": {"win": 1}}));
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
    assert_eq!(early["reason"], json!({"out_of_turn": {"player": 1, "turn": {"player": 0}}}));
    assert_eq!(stranger, &json!({"error": "no person sits as player 2"}));
    assert!(nonsense["error"].as_str().unwrap().starts_with("that is no request"));
    assert_eq!(room.read("room.json"), saved);

    room.write("room.json", &saved[..100]);
    assert_eq!(room.run(&mut room.command(command), b"").status.code(), Some(1));
    assert_eq!(room.read("room.json"), saved[..100]);
}

/// Files that an earlier release stored must open for ever: add samples, and edit none.
#[test]
fn a_stored_room_opens_and_is_saved_as_it_was() {
    for (game, stored) in [
        ("checkers", include_str!("../samples/checkers-room.json")),
        ("draughts", include_str!("../samples/draughts-room.json")),
        ("jackaroo", include_str!("../samples/jackaroo-room.json")),
    ] {
        let room = Room::new();
        room.write("room.json", stored);
        let [shown] = &replies(&room, &format!("room {game} room.json"), &[])[..] else {
            panic!("one person sits in the room");
        };
        assert_eq!((&shown["to"], &shown["view"]["turn"]), (&json!(1), &json!({"player": 1})));
        assert_eq!(room.read("room.json"), stored);
    }
}
