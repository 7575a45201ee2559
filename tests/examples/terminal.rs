//! The `checkers` and `jackaroo` examples, run with scripted input.

use std::fs;
use std::process::Command;

use crate::room::{EXAMPLES, Room, printed};

#[track_caller]
pub(crate) fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| match rest.split_once(part) {
        Some((_, after)) => after,
        None => panic!("{part:?} is missing or out of order in:\n{text}"),
    });
}

const TWO_PEOPLE: &str = "checkers --seats human,human";

#[test]
fn a_person_plays_each_game_to_its_end() {
    let (room, first_moves) = (Room::new(), "1;".repeat(2_000));
    let text = room.play("checkers --seed 1 --budget 500", &first_moves);
    assert_in_order(&text, &["Black plays 9-13", "White plays", "White wins"]);
    let table = "--players 3 --complex --house fold,track=64 --dealer 0";
    let text = room.play(&format!("jackaroo --seed 1 --budget 100 {table}"), &first_moves);
    assert_in_order(&text, &["player 0 deals", "table 3c+track=64+fold", "marbles are safe"]);
}

#[test]
fn bots_alone_finish_and_a_seed_repeats_their_game() {
    let room = Room::new();
    let line = "jackaroo --seats random,greedy,search,greedy --budget 50 --seed 2";
    assert_in_order(&room.play(line, ""), &["marbles are safe"]);
    assert_eq!(room.play(line, ""), room.play(line, ""));
    let endless = "checkers --seats search,search --budget 300 --rules casual --fen B:WK32:BK1";
    assert_in_order(&room.play(&format!("{endless} --seed 1"), ""), &["draw by agreement"]);
}

#[test]
fn an_illegal_move_gives_its_reason_and_asks_again() {
    let room = Room::new();
    let text = room.play(TWO_PEOPLE, "0;8;99999999999999999999999;11-15;22-18;9-13;15x22");
    let list = "the list goes from 1 to 7";
    assert_in_order(&text, &[list, list, list, "a capture is forced: 15x22", "Black plays 15x22"]);
    let text = room.play("jackaroo --position 2n_0/-_2S3S/9H9D_-_1_0", "KS out;2s 0+2");
    assert_in_order(&text, &["Not played: the card KS", "player 0 plays 2S 0+2"]);
}

#[test]
fn stray_bytes_and_a_long_line_are_not_fatal() {
    let room = Room::new();
    let input = [b"\xff\x00\x1b[A\n", &[b'x'; 20_000][..], b"\n11-15\r\n"].concat();
    let text = printed(room.run(&mut room.command(TWO_PEOPLE), &input));
    assert_eq!(text.matches("Not played").count(), 2);
    assert_in_order(&text, &["Black plays 11-15"]);
}

#[test]
fn the_checkers_options_reach_the_game() {
    let room = Room::new();
    let huffing = format!("{TWO_PEOPLE} --captures huffing --fen B:W15,30:B1,10");
    assert_in_order(&room.play(&huffing, "1-5;1;1"), &["White plays h10", "White plays 15-10"]);
    let text = room.play(&format!("{TWO_PEOPLE} --white-first --mirrored"), "");
    assert_in_order(&text, &["|  4     3     2     1", "White to move"]);
}

#[test]
fn hint_and_undo_work_against_a_bot() {
    let room = Room::new();
    let text = room.play("checkers --fen B:W6,8,14,32:B4,K18 --budget 500 --seed 1", "undo;hint");
    assert_in_order(&text, &["no move to take back", "Hint: 18x9x2"]);
    room.play("checkers --seats human,random", "11-15;undo;9-13;save");
    assert_in_order(&room.read("checkers.pdn"), &["1. 9-13 2"]);
}

#[test]
fn draws_are_offered_and_games_resigned() {
    let room = Room::new();
    let text = room.play(TWO_PEOPLE, "draw;no;draw;y");
    assert_in_order(&text, &["White declines", "draw by agreement"]);
    assert_in_order(&room.play("checkers --fen B:WK32,K31:BK1", "draw"), &["White declines"]);
    assert_in_order(&room.play("checkers --fen B:WK32:BK1,K2", "draw"), &["draw by agreement"]);
    let text = room.play("jackaroo", "draw;resign");
    assert_in_order(&text, &["no draws", "team 1 wins", "resigned"]);
}

#[test]
fn a_hand_shows_only_on_its_owners_turn() {
    let line = "jackaroo --seats human,human --position 2n_0/38_2S3S/9H8D_-_1_0";
    let text = Room::new().play(line, ";2S 0+2;;quit");
    let [before, first, second] = text.split("Pass the keyboard").collect::<Vec<_>>()[..] else {
        panic!("{text}");
    };
    let shown = |part: &str| ["3S", "9H"].map(|card| part.contains(card));
    assert_eq!([before, first, second].map(shown), [[false, false], [true, false], [false, true]]);
}

#[test]
fn colours_need_a_terminal_or_force_and_yield_to_no_color() {
    let room = Room::new();
    for example in ["checkers", "jackaroo"] {
        let is_colored = |variables: &[&str]| {
            let mut command = room.command(example);
            command.envs(variables.iter().map(|&name| (name, "1")));
            printed(room.run(&mut command, b"")).contains('\x1b')
        };
        let settings = [&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]];
        assert_eq!(settings.map(is_colored), [false, true, false]);
    }
}

#[test]
fn a_game_resumes_with_its_rules_seats_and_notes() {
    let room = Room::new();
    room.play(&format!("{TWO_PEOPLE} --rules casual"), "11-15;22-18;save my game");
    room.write("my game", &room.read("my game").replace("11-15", "11-15 {Old Faithful}"));
    let text = room.play("checkers --resume my_game", "9-13;save");
    assert_in_order(&text, &["White: human", "Black plays 9-13", "Saved"]);
    assert_in_order(&room.read("my game"), &["Old Faithful", "22-18", "9-13"]);

    let last_board = |text: &str| text.rsplit("\n\n").next()?.split("> ").next().map(String::from);
    let saved =
        room.play("jackaroo --players 2 --complex --seats human,greedy", "1;1;1;1;1;1;save");
    assert_eq!(last_board(&room.play("jackaroo --resume jackaroo.txt", "")), last_board(&saved));
}

#[test]
fn another_file_is_replaced_only_after_a_yes() {
    let room = Room::new();
    room.write("notes", "mine");
    assert_in_order(&room.play("checkers", "save notes;;save notes"), &["Not saved", "Not saved"]);
    assert_eq!(room.read("notes"), "mine");
    let text = room.play(TWO_PEOPLE, "save notes;y;11-15;save ./notes");
    assert_eq!(text.matches("Replace it?").count(), 1);
    assert_in_order(&room.read("notes"), &["11-15"]);
}

#[test]
fn a_failed_save_says_why_and_play_goes_on() {
    let room = Room::new();
    fs::create_dir(room.0.join("folder")).unwrap();
    let text = room.play(TWO_PEOPLE, "save folder;save no/such;11-15");
    let reasons = ["folder: is a directory", "Cannot save to no/such", "Black plays 11-15"];
    assert_in_order(&text, &reasons);
}

#[test]
#[cfg(unix)]
fn a_save_with_no_room_leaves_the_earlier_one() {
    let room = Room::new();
    room.play(TWO_PEOPLE, "11-15;save");
    let earlier = room.read("checkers.pdn");
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" --resume checkers.pdn"]);
    let text = printed(room.run(limited.arg(EXAMPLES.join("checkers")), b"22-18\nsave\n"));
    assert_in_order(&text, &["Cannot save to checkers.pdn: File too large"]);
    assert_eq!((room.read("checkers.pdn"), fs::read_dir(&room.0).unwrap().count()), (earlier, 1));
}

#[test]
fn a_bad_argument_gets_one_line_and_status_2() {
    let room = Room::new();
    room.write("broken", "1. 11-17 *");
    for (line, reason) in [
        ("checkers --resume missing", "cannot resume missing"),
        ("jackaroo --resume .", "is a directory"),
        ("checkers --resume broken", "cannot resume broken"),
        ("jackaroo --resume broken", "cannot resume broken: line 1"),
        ("checkers --resume broken --captures huffing", "cannot be used with"),
        ("jackaroo --resume broken --players 2", "cannot be used with"),
        ("checkers --resume broken --encoding klingon", "`klingon` is not the label"),
        ("jackaroo --encoding cp1256", "--resume"),
        ("pdn broken --encoding klingon", "`klingon` is not the label"),
        ("checkers --seats human", "names 1, but 2 play"),
        ("jackaroo --seats human,cat", "a seat is human"),
        ("jackaroo --players 2 --dealer 2", "player 2"),
        ("checkers --fen B:W1:B33", "33"),
        ("simulate jackaroo --players 3 --bots search,random", "has 3, not 2"),
        ("simulate --budget 5", "--bots"),
    ] {
        let output = room.run(&mut room.command(line), b"");
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), error.lines().count()), (Some(2), 1), "{line}: {error}");
        assert_in_order(&error, &[reason]);
    }
}

#[test]
fn a_closed_output_ends_the_game_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Room::new().command("checkers --seats random,random").stdout(writer).output();
    assert_eq!(printed(output.unwrap()), "");
}
