//! Tags, comments and variations: reading, editing and writing.

use checkers_rules::pdn::{Line, NoteError, TagError};
use checkers_rules::{Game, Position};
use proptest::prelude::*;

use super::*;

#[test]
fn notes_keep_their_moves_and_their_order() {
    let record =
        read("$3 { first } 1. 11-15 !? $14 {a} (1. 9-14(!) 22-18 ({b} 22-17?) 2. 5-9) {c} 23-19");
    let line = record.main_line();
    assert_eq!(line.notes(0), [Note::Glyph(3), comment("first")]);
    let [Note::Strength(marks), Note::Glyph(14), a, Note::Variation(other), c] = line.notes(1)
    else {
        panic!("{record}")
    };
    assert_eq!((marks.as_str(), a, c), ("!?", &comment("a"), &comment("c")));
    assert_eq!((other.start(), other.moves().len()), (record.start(), 3));
    assert_eq!(line.notes(2), []);
    assert_eq!(
        movetext(&record),
        "$3 {first} 1. 11-15!? $14 {a} (1. 9-14(!) 22-18 ({b} 1... 22-17?) 2. 5-9) {c} 1... 23-19 *"
    );
}

#[test]
fn a_note_displays_as_pdn_and_a_line_debugs_as_its_moves() {
    let record = read("11-15 23-19!? $14 {a} (22-18 {b} 15x22)");
    let notes = record.main_line().notes(2);
    let texts: Vec<_> = notes.iter().map(Note::to_string).collect();
    assert_eq!(texts, ["!?", "$14", "{a}", "(1... 22-18 {b} 2. 15x22)"]);
    assert_eq!(format!("{:>5}", notes[1]), "  $14");
    let [.., Note::Variation(line)] = notes else { panic!("{record}") };
    let rest = r#"moves: [22-18, 15x22], notes: [(1, Comment("b"))]"#;
    assert_eq!(format!("{line:?}"), format!("Line {{ start: {:?}, {rest} }}", line.start()));
}

#[test]
fn loose_notes_are_written_strictly() {
    for (text, written) in [
        (
            "11-15 (as in (most) books, not 9-14) 23-19",
            "1. 11-15 {as in (most) books, not 9-14} 1... 23-19 *",
        ),
        ("11-15 (1946) (1-0) () {} ({aside})", "1. 11-15 {1946} {1-0} {aside} *"),
        ("11-15 ; not 9-14\n23-19 % why\n", "1. 11-15 {not 9-14} 1... 23-19 {why} *"),
        ("11-15* 23-19!* 8-11*", "1. 11-15 $7 1... 23-19! $7 2. 8-11 *"),
        ("11-15! ?", "1. 11-15! {?} *"),
        ("11-15 {a {b} c} 23-19", "1. 11-15 {a &#123;b&#125; c} 1... 23-19 *"),
        ("11-15 (9-14 1-0) 23-19 0-1 {late}", "1. 11-15 (1. 9-14 {1-0}) 1... 23-19 {late} *"),
        ("11-15 {see\n[Event \"x\"]\n} 23-19", "1. 11-15 {see &#91;Event \"x\"]} 1... 23-19 *"),
        ("11-15 {[%clk 0:05:00]}", "1. 11-15 {[%clk 0:05:00]} *"),
    ] {
        let record = read(text);
        assert_eq!((movetext(&record).as_str(), warnings(&record)), (written, vec![]));
    }
    assert_eq!(flaw("11-15 {a 23-19 8-11 {b} 22-17"), "Unclosed('{')");
}

#[test]
fn a_comment_between_games_goes_to_the_nearer() {
    let games = read_all("9-14 1-0 {after}\n\n{before}\n[Event \"b\"] 10-14 *\n\n{last}");
    let written: Vec<_> = games.iter().flatten().map(movetext).collect();
    assert_eq!(written, ["1. 9-14 {after} *", "{before} 1. 10-14 {last} *"]);
}

#[test]
fn what_cannot_be_played_in_a_variation_is_kept_as_a_comment() {
    for (text, written, warning) in [
        (
            "11-15 (9-14 22-18 14-9! $2 (5-9 {a})) 23-19",
            "1. 11-15 (1. 9-14 22-18 {14-9! $2 (5-9 a)}) 1... 23-19 *",
            "from `14-9` on: the man on 14",
        ),
        (
            "11-15 ({or} 22-18) 23-19",
            "1. 11-15 {or 22-18} 1... 23-19 *",
            "the piece on 22 is the opponent's",
        ),
        ("11-15 (9-41) 23-19", "1. 11-15 {9-41} 1... 23-19 *", "there is no square `41`"),
        ("[Event \"a\"] (9-14) 11-15", "{9-14} 1. 11-15 *", "before the first move"),
    ] {
        let record = read(text);
        assert_eq!(movetext(&record), written);
        assert!(
            matches!(record.warnings(), [only] if only.to_string().contains(warning)),
            "{record:?}"
        );
    }
}

#[test]
fn a_note_that_does_not_fit_is_refused() {
    let mut record = read("11-15 23-19");
    let mut first_move = Line::new(Position::default());
    assert!(first_move.play("9-6".parse().unwrap()).is_err());
    let empty = Note::Variation(first_move.clone());
    first_move.play("9-14".parse().unwrap()).unwrap();
    let variation = Note::Variation(first_move);
    assert_eq!(record.annotate(3, comment("a")), Err(NoteError::NoSuchPly(3)));
    assert_eq!(record.annotate(0, variation.clone()), Err(NoteError::NoSuchPly(0)));
    assert_eq!(record.annotate(2, variation.clone()), Err(NoteError::NotAnAlternative));
    assert_eq!(record.annotate(1, empty), Err(NoteError::NotAnAlternative));
    assert!(matches!(
        record.annotate(1, Note::Strength("! 9-14".into())),
        Err(NoteError::NotAStrength(_))
    ));
    assert_eq!(record, read("11-15 23-19"));

    for note in [variation, Note::Strength("?".into()), Note::Strength("!".into())] {
        record.annotate(1, note).unwrap();
    }
    assert_eq!(movetext(&record), "1. 11-15! (1. 9-14) 1... 23-19 *");
    assert_eq!(record.take_notes(1).len(), 2);
    assert_eq!(record, read("11-15 23-19"));
}

#[test]
fn tags_are_edited_except_those_that_follow_from_the_game() {
    let mut record = Record::from_game(&Game::default());
    for (name, value) in [("Event", "a"), ("site", "b"), ("Round", "c"), ("event", "d")] {
        record.set_tag(name, value).unwrap();
    }
    record.remove_tag("ROUND").unwrap();
    for name in ["", "1st", "A b", "A\"]", "É", &"A".repeat(65)] {
        assert!(matches!(record.set_tag(name, "x"), Err(TagError::BadName(_))), "{name}");
    }
    for name in ["fen", "Result", "Rules", "Setup", "GameType", "Termination"] {
        assert!(matches!(record.set_tag(name, "x"), Err(TagError::Reserved(_))), "{name}");
        assert!(record.remove_tag(name).is_err());
    }
    let written =
        "[GameType \"21\"]\n[PlyCount \"0\"]\n[Result \"*\"]\n[Event \"d\"]\n[Site \"b\"]\n\n*\n\n";
    assert_eq!(record.to_string(), written);
}

const PIECES: [&str; 36] = [
    "\"",
    "”",
    "'",
    "\\",
    "]",
    "[",
    "{",
    "}",
    "(",
    ")",
    "\n",
    "\r",
    " ",
    "\t",
    "\0",
    "%",
    ";",
    "*",
    "&#125;",
    "&",
    "[%huff 15]",
    "[%HUFF",
    "[Event \"x\"]",
    "[FEN \"W:W21:B1\"]",
    "1. ",
    "11-15 ",
    "23-19 ",
    "9-14 ",
    "1-0 ",
    "$1",
    "!",
    "é",
    "\u{feff}",
    "\u{2028}",
    "a",
    "x",
];

fn awkward_text(most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(&PIECES[..]), 0..most)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #[test]
    fn text_stays_text(name in awkward_text(8), remark in awkward_text(8)) {
        let mut record: Record = "11-15 23-19".parse().unwrap();
        record.set_tag("Black", &name).unwrap();
        record.annotate(1, comment(&remark)).unwrap();
        let again = read(record.to_string());
        prop_assert_eq!(again.tag("Black"), Some(name.as_str()));
        prop_assert_eq!(again.warnings(), []);
        prop_assert_eq!(again, record);
    }

    #[test]
    fn whatever_is_read_survives_writing(text in awkward_text(24)) {
        let games = read_all(&text);
        prop_assert!(games.iter().zip(1..).all(|(game, n)| game.as_ref().err().is_none_or(|e| e.game() == n)));
    }
}
