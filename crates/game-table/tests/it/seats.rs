use game_table::any_game::{Game, Stop, game_bots::Level};
use game_table::{Kind, Millis, Table};
use serde_json::{Value, json};

use crate::host::{Host, can, two_people};

#[test]
fn a_bot_plays_for_one_who_leaves_until_they_return() {
    let mut host = two_people("checkers");
    assert_eq!(host.ask(0, "leave")["ply"], 1);
    assert_eq!(host.ask(0, "resign")["code"], "away");
    assert_eq!(host.play_any()["ply"], 3);
    assert!(can(&host.ask(0, "return"), "resign"));
    assert_eq!(host.play_any()["ply"], 4);
}

#[test]
fn of_three_a_resigner_loses_and_the_last_one_left_wins() {
    let mut host = Host::new(json!({"kind": "jackaroo", "rules": "3n", "seats": [{}, {}, {}]}));
    let news = host.ask(0, "resign");
    assert_eq!((&news["table"]["outcome"], &news["ply"]), (&Value::Null, &json!(1)));
    assert_eq!(host.ask(0, "resign")["code"], "not_playing");
    assert_eq!(host.ask(2, "resign")["table"]["outcome"], json!({"win": 1}));
    assert!(host.ask(1, "record")["record"].as_str().unwrap().contains("team 1 wins"));
    assert_eq!(host.ask(1, "ask_rematch")["table"]["offer"]["waiting_for"], json!([0, 2]));
}

#[test]
fn if_a_resigners_marbles_finish_the_nearest_player_wins() {
    for (others, winner) in [("30/s4", 2), ("s3,s4/s4", 1)] {
        let position = format!("3n 74,s2,s3,s4/{others} AS/2H/3H - 2 0");
        let position = position.replace("74,", &format!("{},", branch_of_three()));
        let mut host = Host::new(
            json!({"kind": "jackaroo", "position": position, "seats": [{}, {}, {}], "bots": "level3"}),
        );
        let news = host.ask(0, "resign");
        assert_eq!(news["view"]["turn"], json!({"over": {"win": 0}}));
        assert_eq!(news["table"]["outcome"], json!({"win": winner}));
        let told = host.ask(0, json!({"join": {"language": "en"}}));
        assert_eq!(told["text"]["status"], format!("player {} wins", winner + 1));
    }
}

#[test]
fn an_abandoned_game_of_three_has_no_winner_and_its_record_has_the_names() {
    let mut game = Game::new(Kind::Jackaroo, Some("3n"), None).unwrap();
    game.stop(Stop::Abandonment).unwrap();
    let mut host = Host::new(json!({"kind": "jackaroo", "game": game, "seats": [{"name": "Ada"}]}));
    host.table.set_bots(Level::Two);
    assert_eq!(host.ask(0, "look")["table"]["outcome"], "no_result");
    let record = host.table.record().unwrap();
    let tags = ["Player0", "Player0Level", "Player2Level"].map(|name| record.tag(name));
    assert_eq!(tags, [Some("Ada"), None, Some("2")]);
}

#[test]
fn a_record_to_go_on_from_has_at_most_a_mebibyte() {
    let opened = |bytes: usize| {
        let record = "1. 11-15 *".to_owned() + &" ".repeat(bytes - 10);
        Table::new_json(&json!({"kind": "checkers", "record": record}).to_string(), [0; 32])
    };
    assert_eq!(opened(1 << 20).unwrap().game().ply(), 1);
    assert!(opened((1 << 20) + 2).unwrap_err().to_string().contains("at most 1048576 bytes"));
}

fn branch_of_three() -> String {
    let rules: game_table::any_game::jackaroo_rules::Rules = "3n".parse().unwrap();
    rules.branch(game_table::Player::new(0)).unwrap().to_string()
}

#[test]
fn a_setup_that_does_not_hold_together_is_refused() {
    let dealt = json!(two_people("jackaroo").table.game());
    for (setup, why) in [
        (json!({"kind": "checkers", "seats": [{}, {}, {}]}), "only 2 players"),
        (json!({"kind": "checkers", "seats": [{"name": "a\nb"}]}), "on one line"),
        (json!({"kind": "checkers", "seats": [{"level": "level6"}]}), "level5"),
        (json!({"kind": "checkers", "delay": 5}), "needs a clock"),
        (json!({"kind": "checkers", "turn_limit": 0}), "cannot be 0"),
        (json!({"kind": "checkers", "clocks": "60"}), "unknown field"),
        (
            json!({"kind": "checkers", "rules": "casual", "record": "1. 11-15 *"}),
            "only one of them",
        ),
        (
            json!({"kind": "jackaroo", "mode": "online", "position": "2n 3/50 2S/3H - 1 0"}),
            "afresh",
        ),
        (json!({"kind": "jackaroo", "mode": "online", "game": dealt}), "afresh"),
    ] {
        let refusal = Table::new_json(&setup.to_string(), [0; 32]).unwrap_err();
        assert!(refusal.to_string().contains(why), "{refusal}");
    }
}

#[test]
fn a_request_from_a_bots_seat_is_the_hosts_error() {
    let mut host = Host::new(json!({"kind": "checkers"}));
    for player in [1, 255] {
        let input = json!({"request": {"player": player, "action": "look"}}).to_string();
        assert_eq!(host.table.handle_json(&input, Millis(0)).unwrap_err().code(), "no_person");
    }
}
