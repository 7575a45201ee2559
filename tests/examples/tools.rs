//! The examples that are command-line tools.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::room::Room;

fn report(room: &Room, arguments: &str) -> Value {
    let mut report: Value =
        serde_json::from_str(&room.play(&format!("simulate {arguments} --json"), "")).unwrap();
    assert!(report["seconds"].take().as_f64().unwrap() > 0.0);
    report["threads"].take();
    report
}

#[test]
fn simulate_finishes_every_game_alike_on_any_number_of_threads() {
    let room = Room::new();
    let cases = [
        ("checkers", 2),
        ("checkers --batch", 2),
        ("jackaroo --players 3 --complex --house fold,track=64", 3),
        ("jackaroo --house no-teams،track=٦٤", 4),
    ];
    for (game, teams) in cases {
        let run = |seed, threads| {
            report(&room, &format!("{game} --games 70 --seed {seed} --threads {threads}"))
        };
        let first = run(1, 1);
        let wins: Vec<u64> = serde_json::from_value(first["wins"].clone()).unwrap();
        assert_eq!(
            (wins.len(), wins.iter().sum::<u64>() + first["draws"].as_u64().unwrap()),
            (teams, 70)
        );
        assert_eq!(first, run(1, 3));
        assert_ne!(first["moves"], run(2, 1)["moves"]);
    }
}

#[test]
fn simulate_shows_both_games_by_default() {
    let printed = Room::new().play("simulate --games 5", "");
    assert!(
        printed.contains("checkers, tournament: 5 games")
            && printed.contains("jackaroo, 4n: 5 games")
    );
    assert_eq!(printed.matches("The end of one random game").count(), 2);
}

#[test]
fn perft_ends_with_the_count() {
    let room = Room::new();
    let cases = [
        ("0", "1"),
        ("1", "7"),
        ("7 --threads 2", "179740"),
        ("--no-bulk --captures huffing 5", "13813"),
        ("--batch 0", "1"),
        ("--batch 7 --threads 2", "179740"),
        ("--batch --instructions portable --captures huffing 5", "13813"),
    ];
    for (arguments, count) in cases {
        assert_eq!(room.play(&format!("perft {arguments}"), "").lines().last(), Some(count));
    }
    assert!(room.play("perft --divide --fen B:W26,27:B22 3", "").starts_with("22x31 4\n"));
}

#[test]
fn moves_answers_each_line() {
    let input = format!("B:W6,14:B2\r;;B:W33:B1\r{};W:W:B18", "x".repeat(100_000));
    let printed = Room::new().play("moves checkers", &input);
    let answers: Vec<Value> =
        printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        answers[0],
        json!({"position": "B:W6,14:B2", "moves": [{"move": "2x9x18", "after": "W:W:B18"}]})
    );
    assert!(answers[1]["error"].as_str().unwrap().contains("no square `33`"));
    assert!(answers[2]["error"].as_str().unwrap().contains("too long"));
    assert_eq!(answers[3..], [json!({"position": "W:W:B18", "moves": []})]);
}

#[test]
fn pdn_loses_only_the_bad_game_and_replay_shows_a_good_one() {
    let room = Room::new();
    room.write("games.pdn", "1. 11-15 22-18 *\n1. 11-18 *\n1. 9-13 *\n");
    let output = room.run(&mut room.command("pdn games.pdn --final"), b"");
    let lost: Vec<bool> = str::from_utf8(&output.stdout)
        .unwrap()
        .lines()
        .map(|line| line.starts_with("error: "))
        .collect();
    assert_eq!((output.status.code(), lost), (Some(1), vec![false, true, false]));
    assert!(room.play("replay games.pdn --game 3", "").contains("1. Black plays 9-13"));
}

#[test]
fn the_tutorial_counts_every_game() {
    assert!(Room::new().play("tic_tac_toe", "").ends_with("There are 255168 complete games.\n"));
}

#[test]
fn the_readmes_checkers_picture_is_current() {
    let picture = Room::new()
        .play("picture checkers B:WK6,14,19,22,25,26,28,30,31:B2,3,4,8,11,12,13,K29 2x18", "");
    assert_eq!(picture, include_str!("../../docs/checkers.svg"));
}

#[test]
fn a_bad_argument_is_named_in_one_line() {
    let room = Room::new();
    let cases = [
        ("simulate --threads 0", "--threads"),
        ("simulate jackaroo --players 5", "2 to 4"),
        ("simulate jackaroo --house track=66", "64 to 100"),
        ("simulate jackaroo --batch", "--batch"),
        ("simulate checkers --batch --captures huffing", "huffing"),
        ("simulate checkers --complex", "for jackaroo"),
        ("perft 99999999999", "DEPTH"),
        ("perft --fen B:W5:B5 1", "twice"),
        ("perft --batch --no-bulk 1", "--no-bulk"),
        ("perft --batch --variant russian 1", "--variant"),
        ("perft --instructions portable 1", "--batch"),
        ("moves chess", "chess"),
        ("pdn missing.pdn", "missing.pdn"),
        ("pdn .", "directory"),
        ("replay .", "directory"),
        ("picture checkers B:W21:B1 1-9", "1 to 9"),
        ("picture checkers B:W21:B1 --seat 1", "for jackaroo"),
    ];
    for (line, reason) in cases {
        let output = room.run(&mut room.command(line), b"");
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), error.lines().count()), (Some(2), 1), "{line}: {error}");
        assert!(error.contains(reason), "{line}: {error}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    let room = Room::new();
    room.write("game.pdn", "1. 11-15 *");
    for line in ["simulate --games 1", "perft 2", "pdn game.pdn", "replay game.pdn", "tic_tac_toe"]
    {
        let write_to =
            |out: Stdio| room.command(line).current_dir(&room.0).stdout(out).output().unwrap();
        let closed = write_to(std::io::pipe().unwrap().1.into());
        assert!(closed.status.success() && closed.stderr.is_empty(), "{line}: {closed:?}");
        let full = write_to(std::fs::File::create("/dev/full").unwrap().into());
        assert_eq!(full.status.code(), Some(1), "{line}");
        assert!(String::from_utf8(full.stderr).unwrap().contains("No space left"), "{line}");
    }
}
