//! Resuming and saving files that are large, damaged or in another encoding.

use std::fs;

use crate::room::Room;
use crate::terminal::assert_in_order;

const JACKAROO: &str = "[Jackaroo \"1\"]\n[Rules \"2n\"]\n\ndeal AS2S3S4STS/AH2H3H4H5H\n";

#[test]
fn what_a_save_would_lose_is_shown_and_asked_about() {
    let room = Room::new();
    let flooded = format!("{}1. 11-15 23-19 *", "% my notes\n".repeat(7_000));
    for (bytes, warning) in
        [(&b"1. 11-15 {tr\xE8s bien} 23-19 *"[..], "was read as"), (flooded.as_bytes(), "left out")]
    {
        fs::write(room.0.join("game"), bytes).unwrap();
        let line = "checkers --resume game --seats human,random";
        assert_in_order(&room.play(line, "save;n"), &[warning, "Replace it?", "Not saved"]);
        assert_eq!(fs::read(room.0.join("game")).unwrap(), bytes);
        let twice = room.play(line, "save;y;save");
        assert_eq!([twice.matches("Replace").count(), twice.matches("Saved").count()], [1, 2]);
    }
}

#[test]
fn a_game_that_is_resumed_keeps_its_title_and_is_of_the_game_that_its_moves_show() {
    let room = Room::new();
    room.write("game", "% my notes\n1. 34-29 20-25 *");
    assert_in_order(
        &room.play("checkers --resume game --seats human,human", "40-34;save"),
        &["Saved"],
    );
    assert_in_order(&room.read("game"), &["% my notes", "2. 40-34"]);

    room.write("game", "[White \"Ada\"] 1. c3-d4 *");
    let in_doubt = room.run(&mut room.command("checkers --resume game"), b"");
    assert_in_order(str::from_utf8(&in_doubt.stderr).unwrap(), &["russian", "--variant"]);
    room.play("checkers --resume game --variant czech --seats human,human", "save");
    assert_in_order(&room.read("game"), &["[GameType \"29\"]"]);
}

#[test]
fn a_jackaroo_save_keeps_the_title_and_the_comments_even_after_an_undo() {
    let room = Room::new();
    room.write("game", &format!("Our game\n{JACKAROO}AS out # bold\n"));
    let printed = room.play("jackaroo --resume game --seats human,human", ";undo;;save");
    assert_in_order(&printed, &["takes a move back", "Saved"]);
    assert_in_order(&room.read("game"), &["Our game", "bold"]);
}

#[test]
fn a_save_after_an_undo_asks_before_it_drops_notes() {
    let room = Room::new();
    for text in [
        "1. 11-15 {first} 23-19 2. 8-11 {kept?} 22-17 *",
        "1. 11-15 {first} 23-19 2. 8-11 22-17 (22-18) *",
        "1. 11-15 {first} 23-19 2. 8-11! 22-17 *",
        "[GameType \"20\"] 1. 32-28 {first} 19-23 2. 28x19 14x23 {kept?} *",
    ] {
        let line = "checkers --resume game --seats human,human";
        room.write("game", text);
        let declined = room.play(line, "undo;undo;save;n");
        assert_in_order(&declined, &["comments or variations", "Replace it?", "Not saved"]);
        assert_eq!(room.read("game"), text);
        assert_in_order(&room.play(line, "undo;undo;save;y"), &["Replace it?", "Saved"]);
        assert_in_order(&room.read("game"), &["{first}"]);
        assert!(!room.play(line, "undo;save").contains("Replace"), "that move has no note");
    }
}

#[test]
fn a_save_keeps_the_names() {
    let room = Room::new();
    for (example, options, tags) in [
        ("checkers", "", ["Black", "White"]),
        ("checkers", " --variant russian", ["White", "Black"]),
        ("jackaroo", " --players 2", ["Player0", "Player1"]),
    ] {
        let names = "--seats human,human --names سارة,O\"Neil\\";
        room.play(&format!("{example}{options} {names}"), "save game;y");
        assert_in_order(&room.read("game"), &[&format!("[{} \"سارة\"]", tags[0])]);
        let resumed = room.play(&format!("{example} --resume game --names Sara"), "save");
        assert_in_order(&resumed, &["Sara: human"]);
        let again = room.play(&format!("{example} --resume game"), "");
        assert!(again.contains("Sara: human") && again.contains("O\"Neil\\: human"), "{again}");
        assert_in_order(&room.read("game"), &[&format!("[{} \"O", tags[1])]);
    }
}

#[test]
fn a_named_encoding_gives_the_right_names() {
    let room = Room::new();
    let (event, name) = (b"[Event \"\xC8\xED\xCA\"]\n", "بيت");
    for (example, rest) in [("checkers", "11-15 23-19"), ("jackaroo", JACKAROO)] {
        fs::write(room.0.join("game"), [event, rest.as_bytes()].concat()).unwrap();
        let unnamed = room.run(&mut room.command("replay game"), b"");
        assert_in_order(str::from_utf8(&unnamed.stderr).unwrap(), &["note", "was read as"]);
        assert_in_order(&room.play("replay game --encoding windows-1256", ""), &[name]);
        if example == "checkers" {
            for rewrite in ["pdn game", "review game --nodes 50 --no-tables"] {
                let unnamed = room.run(&mut room.command(rewrite), b"");
                assert_eq!(unnamed.status.code(), Some(0));
                assert_in_order(str::from_utf8(&unnamed.stderr).unwrap(), &["note", "was read as"]);
                let named = format!("{rewrite} --encoding windows-1256");
                assert_in_order(&room.play(&named, ""), &[name]);
            }
        }
        room.play(&format!("{example} --resume game --encoding windows-1256"), "save");
        assert_in_order(&room.read("game"), &[name]);
    }
}

#[test]
fn a_save_that_outgrows_the_limits_replaces_nothing() {
    let room = Room::new();
    // Each `}` is written as six bytes.
    let text = format!("11-15 23-19 ({})", "}".repeat(200_000));
    room.write("game", &text);
    let printed = room.play("checkers --resume game", "save;save large");
    assert_in_order(&printed, &["Cannot save to game", "--resume large --no-limits"]);
    assert!(room.read("game") == text);
    assert_in_order(&room.play("checkers --resume large --no-limits", "save"), &["Saved"]);
    room.play("pdn large --final --no-limits", "");
}

#[test]
fn quotes_come_off_a_file_name_and_no_temporary_file_stays() {
    let room = Room::new();
    room.play("checkers", "save \"my game\";save 'other';save it's");
    let mut names: Vec<_> =
        fs::read_dir(&room.0).unwrap().map(|f| f.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["it's", "my game", "other"]);
}
