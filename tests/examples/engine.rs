//! The examples around the engine.

use serde_json::{Value, json};

use crate::room::Room;

fn answers(room: &Room, line: &str, input: &str) -> Vec<Value> {
    room.play(line, input).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn analyze_answers_each_line_on_its_own() {
    let start = "B:W21-32:B1-12";
    let input = format!(
        "B: W6, 14 :B2;{start} 11-15 22-18;{start} 11-15 11-15;B:W33:B1 1-5;W:W:B18;{start};{start}"
    );
    let answers = answers(&Room::new(), "analyze --nodes 2000 --no-tables", &input);
    let won = json!({"best": "2x9x18", "after": "W:W:B18", "score": {"win": 1}, "line": ["2x9x18"], "depth": 1, "nodes": 1});
    assert_eq!(answers[0], won);
    assert!(answers[1]["best"] == "15x22" && answers[1]["score"]["estimate"].is_i64());
    for (answer, reason) in
        answers[2..].iter().zip(["move 2: ", "no square `33`", "the game is over"])
    {
        assert!(answer["error"].as_str().unwrap().contains(reason), "{answer}");
    }
    assert_eq!((&answers[5], &answers[5]["nodes"]), (&answers[6], &json!(2000)));
}

#[test]
fn analyze_uses_the_file_that_tables_writes() {
    let room = Room::new();
    assert!(
        room.play("tables three --pieces 3 --census", "")
            .contains("\n1\t0\t1\t0\t230\t654\t108\t11\n")
    );
    let found =
        answers(&room, "analyze --tables three --lines 2 --ms 60000", "B:WK14:BK1,K2;B:WK32:BK1");
    assert_eq!((&found[0]["score"], &found[1]["score"]), (&json!({"win": 33}), &json!("draw")));
    assert_eq!(found[1]["lines"].as_array().unwrap().len(), 2);
}

#[test]
fn review_marks_a_mistake() {
    let reviewed = Room::new()
        .play("review - --nodes 2000 --no-tables", "[FEN \"B:WK18:BK10\"];1. 10-14 18x9 *");
    assert!(reviewed.contains("10-14?? {Black: loss in 2"), "{reviewed}");
}

#[test]
fn analyze_takes_a_draughts_game_with_its_tables_and_may_keep_its_table() {
    let room = Room::new();
    room.play("tables two --variant russian --pieces 2", "");
    let found =
        answers(&room, "analyze --variant russian --tables two", "W:WKa1:BKh6;W:Wc3:Be5 c3-d4");
    assert_eq!(found[0]["score"], "draw");
    assert_eq!(found[1]["line"], json!(["e5:c3"]));
    let error = room.run(&mut room.command("analyze --variant pool --tables two"), b"").stderr;
    assert!(String::from_utf8(error).unwrap().contains("in russian, not in pool"));

    let twice = "W:W31-50:B1-20;W:W31-50:B1-20";
    let found = answers(&room, "analyze --variant international --nodes 3000", twice);
    let kept = answers(&room, "analyze --variant international --nodes 3000 --keep-table", twice);
    assert!(found[0] == found[1] && kept[0] == found[0] && kept[1] != found[1], "{kept:?}");
}

#[test]
fn review_takes_every_game_and_gives_the_better_line() {
    let room = Room::new();
    let game = "[GameType \"20\"];1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 *";
    let reviewed = room.play("review - --nodes 3000", game).replace('\n', " ");
    let better_line = reviewed.split_once("37-32?").unwrap().1.split(['(', ')']).nth(1).unwrap();
    assert!(better_line.matches(['-', 'x']).count() >= 2, "{reviewed}");

    let mut game = jackaroo_rules::Game::from_position(
        "2n 74,s2,s3,s4/73,s2,s3,s4 AS4S/2H2D - 1 0".parse().unwrap(),
    );
    game.play_text("4S 74-4").unwrap();
    let reviewed =
        room.play("review -", &jackaroo_rules::record::Record::from_game(&game).to_string());
    assert!(
        reviewed.contains("4S 74-4\n% ?") && reviewed.contains("after AS 74+1\n"),
        "{reviewed}"
    );
    assert_eq!(room.play("review -", &reviewed), reviewed);
}

#[test]
fn training_goes_on_from_its_folder_as_if_it_had_not_stopped() {
    let room = Room::new();
    let train = |options| {
        let fixed = "--variant russian --positions 100 --nodes 100 --pieces 2";
        let printed = room.play(&format!("train weights {fixed} {options}"), "");
        (printed.lines().count(), std::fs::read(room.0.join("weights")).unwrap())
    };
    let (_, whole) = train("--rounds 3");
    assert!(train("--rounds 2 --state kept").1 != whole);
    assert!(train("--rounds 3 --state kept --threads 2") == (1, whole));
    for (line, cause) in [
        ("train other --variant pool --state kept", "a run of russian, not of pool"),
        ("train other --variant international --from weights", "not weights for this board"),
    ] {
        let error = String::from_utf8(room.run(&mut room.command(line), b"").stderr).unwrap();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_seed_trains_the_same_weights_again() {
    let room = Room::new();
    let weights = |seed| {
        room.play(
            &format!(
                "train weights --seed {seed} --rounds 2 --positions 100 --nodes 100 --pieces 2"
            ),
            "",
        );
        std::fs::read(room.0.join("weights")).unwrap()
    };
    let first = weights(1);
    assert!(first == weights(1) && first != weights(2));
}

#[test]
fn a_match_from_ballots_is_rated() {
    let line = "simulate checkers --bots greedy,search --ballots --budget 300 --games 30 --json";
    let report = &answers(&Room::new(), line, "")[0];
    let number = |value: &Value| value.as_f64().unwrap();
    let score = (number(&report["wins"][0]) + number(&report["draws"]) / 2.0) / 30.0;
    assert!(score < 0.5 && (number(&report["score"]) - score).abs() < 1e-9, "{report}");
    let elo = report["elo"].as_f64().unwrap_or(f64::NEG_INFINITY);
    assert!((1.0 / (1.0 + 10_f64.powf(-elo / 400.0)) - score).abs() < 1e-9, "{report}");
    assert!(elo < number(&report["elo_interval"][1]), "{report}");
}

#[test]
fn the_engine_takes_a_seat() {
    let played = Room::new().play("checkers --seats engine,human --budget 500", "");
    assert!(played.contains("Black plays"), "{played}");
}

#[test]
fn a_bad_argument_is_named_in_one_line() {
    let room = Room::new();
    room.write("text", "no tables");
    for (line, reason) in [
        ("analyze --nodes 5 --ms 5", "cannot be used with"),
        ("analyze --tables text", "not endgame tables"),
        ("review missing.pdn", "missing.pdn"),
        ("tables six --pieces 6", "2 to 5 pieces"),
        ("tables . --pieces 2", "cannot write"),
        ("simulate --bots engine,search", "`simulate checkers`"),
        ("jackaroo --players 2 --seats human,engine", "only checkers"),
    ] {
        let output = room.run(&mut room.command(line), b"");
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), error.lines().count()), (Some(2), 1), "{line}: {error}");
        assert!(error.contains(reason), "{line}: {error}");
    }
}
