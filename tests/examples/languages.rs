//! `--language`, `--names` and the card help of the terminal games.

use std::{collections::BTreeSet, fs, path::Path};

use crate::room::Room;

#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    let text = text.replace(['\u{2068}', '\u{2069}', '\u{200F}'], "").replace('\u{A0}', " ");
    assert!(!text.contains("app-"), "a prompt is missing in:\n{text}");
    for part in parts {
        assert!(text.contains(part), "{part:?} is missing in:\n{text}");
    }
}

#[test]
fn every_language_has_every_prompt() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/terminal/src/words");
    let [ar, en, fr] = ["ar.ftl", "en.ftl", "fr.ftl"].map(|file| {
        let text = fs::read_to_string(folder.join(file)).unwrap();
        let prompts = text.lines().filter_map(|line| line.strip_prefix("app-")?.split_once(" = "));
        let with_variables = prompts.map(|(id, text)| (id.to_owned(), text.matches('$').count()));
        with_variables.collect::<BTreeSet<_>>()
    });
    assert!(en.len() > 30);
    assert_eq!([&ar, &fr], [&en, &en]);
}

#[test]
fn checkers_and_draughts_are_played_in_french_and_arabic() {
    let room = Room::new();
    let input = "help;cards;undo;0;8-11;11-15;hint;undo;save;draw;non;draw;oui";
    let text = room.play("checkers --seats human,human --budget 50 --language fr-CA", input);
    let parts = ["pour souffler", "Coup refusé : la case 11 est occupée.", "Blanc doit jouer"];
    assert_says(&text, &parts);
    assert_says(&text, &["Noir joue 11-15", "Blanc refuse", "commun accord"]);
    let line = "checkers --variant international --seats human,human --language ar --names سارة";
    let text = room.play(line, "help;37-32;32-28;resign");
    assert_says(&text, &["الخانة 32 مشغولة", "نقلة سارة: 32-28", "فوز سارة: انسحاب الأسود"]);
}

#[test]
fn card_help_follows_the_table() {
    let room = Room::new();
    let start = "jackaroo --position 2c+red-jack_0/-_4SKS/9H9D_-_1_0";
    let text = room.play(start, "cards;4S 0+4");
    assert_says(&text, &["4S (4): move a marble 4 steps backward\n", "base; or move a marble 13"]);
    assert_says(&text, &["Not played: the card 4S goes backward, not forward."]);
    assert!(!text.contains("9H") && !text.contains("(Jack)"), "{text}");
    let text = room.play(&format!("{start} --language ar"), "cards all");
    assert_says(&text, &["KS (الشايب): إنزال حجر", "JH (الولد): تحريك حجر 11", "الولد الأحمر. "]);
    assert!(!text.contains("KH"), "{text}");
}

#[test]
fn a_player_has_one_name_in_every_line() {
    let room = Room::new();
    let text = room.play("jackaroo --players 2 --names Sara,Omar --seed 1 --budget 9", "1;resign");
    assert_says(
        &text,
        &["Sara: human", "Omar deals", "⓪ Sara", "Sara> ", "Omar wins: Sara resigned"],
    );
    assert!(!text.contains("player ") && !text.contains("team"), "{text}");
}

#[test]
fn a_bad_language_or_list_of_names_is_refused() {
    let room = Room::new();
    for (line, reason) in [
        ("jackaroo --language de", "the built-in languages are ar, en, fr"),
        ("checkers --names a,b,c", "--names names 3, but 2 play"),
    ] {
        let output = room.run(&mut room.command(line), b"");
        assert_eq!(output.status.code(), Some(2));
        assert_says(&String::from_utf8(output.stderr).unwrap(), &[reason]);
    }
}
