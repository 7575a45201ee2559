//! What real files contain.

use checkers_rules::pdn::Flaw;
use checkers_rules::pdn::{ReadErrorKind, WarningKind};
use checkers_rules::{Color, Outcome};

use super::*;

const OPENING: &str = "11-15 22-18 15x22 25x18";

#[test]
fn moves_are_read_however_they_are_spelled_and_numbered() {
    for text in [
        "1. 11x15 22x18 2. 15-22 25-18",
        "1. 11:15 22–18 2. 15×22 25X18",
        "1. 11‑15 22−18 2. 15х22 25—18",
        "1. 11-15 22-18 2. 15x22 2... 25x18",
        "1.11-15 22-18 2.15x22 2. ... 25x18",
        "1. 11-15 22-18 15x22 25x18",
        "11-15, 22-18, 15x22; 25x18.",
        "11-15; 22-18; 15x22; 25x18; 1-0",
        "01. 11 - 15\t22- 18 02. 15 x 22\u{a0}25x\n18",
        "1) 11-15 22-18\n2) 15x22 25x18",
        "1: 11-15 22-18\n2: 15x22 25x18",
        "1 11-15 22-18\n2 15x22 25x18",
        "1. 11-15\n1… 22-18\n2. 15x22\n2… 25x18\u{1a}",
        "1. 11-15\n1. 22-18\n2. 15x22\n2. 25x18*",
        "1. c3-d4 f6-e5 2. d4xf6 g7:e5",
        "1. c3d4 F6E5 2. d4f6 g7e5",
    ] {
        let record = read(text);
        assert_eq!((moves(&record).as_str(), warnings(&record)), (OPENING, vec![]), "{text}");
        assert_eq!(movetext(&record), "1. 11-15 22-18 2. 15x22 25x18 *", "{text}");
    }
    assert_eq!(moves(&read("1. 09-14 22-18 2. 05-09")), "9-14 22-18 5-9");
}

#[test]
fn prose_among_the_moves_becomes_a_comment_with_a_warning() {
    let record = read("1. 11-15 23-19Whiteranoutoftime. 1-0");
    assert_eq!(movetext(&record), "1. 11-15 23-19 {Whiteranoutoftime.} *");
    assert_eq!(record.tag("Result"), Some("1-0"));
    assert_eq!(
        record.warnings()[0].to_string(),
        "line 1, column 15: `Whiteranoutoftime.` is not a move, and was kept as a comment"
    );
    for (text, written) in [
        (
            "1. 11-15 best in 1850 23-19 fine 2. 8-11 ok *",
            "1. 11-15 {best in 1850} 1... 23-19 {fine} 2. 8-11 {ok} *",
        ),
        ("11-15 good(really)so $1 and{more}", "1. 11-15 {good} {really} {so} $1 {and} {more} *"),
        (
            "11-15 [Diagram 3]\n[he said \"no\"] 23-19",
            "1. 11-15 {Diagram 3} {he said \"no\"} 1... 23-19 *",
        ),
        ("11-15\n\n[Ada's note]", "1. 11-15 {Ada's note} *"),
        ("11-15\n\nNow 23-19 is usual.", "1. 11-15 {Now 23-19 is usual.} *"),
    ] {
        let record = read(text);
        assert_eq!(movetext(&record), written);
        assert!(matches!(warnings(&record)[..], [WarningKind::Prose(_), ..]), "{text}");
    }
}

#[test]
fn games_are_told_apart_without_a_line_break_or_a_result() {
    let both = ["11-15 23-19", "9-14"];
    for text in [
        "[Event \"a\"] 1. 11-15 23-19 0-1[Event \"b\"] 1. 9-14",
        "[Event \"a\"]\n1. 11-15 23-19\n[Site \"b\"]\n1. 9-14",
        "1. 11-15 23-19 1-0 1. 9-14 *",
        "1. 11-15 23-19*\n1. 9-14*",
        "1. 11-15 23-19\n1. 9-14",
        "11-15 23-19 1/2-1/2 *\n\nGame 2: 1. 9-14 1-0\n\n2 games, exported 24-12-2024",
        "Cross: 11-15 23-19 *\n-----\n1. Second game\n9-14",
    ] {
        assert_eq!(summary(text), both, "{text}");
    }
}

#[test]
fn no_tag_carries_over() {
    for text in [
        "[Event \"a\"][FEN \"W:W21:B1\"] 21-17 [Event \"b\"][Site \"c\"] 9-14",
        "[Event \"a\"]\n[FEN \"W:W21:B1\"]\n[Event \"b\"]\n[Site \"c\"] 9-14",
        "[Event \"a\"]\n[FEN \"W:W21:B1\"]\n\n[Site \"c\"]\n[Event \"b\"] 9-14",
        "[Event \"a\"]\n\n[FEN \"W:W21:B1\"]\n\n[Event \"b\"]\n\n[Site \"c\"]\n\n9-14",
        "[FEN \"W:W21:B1\"]\n[Event \"a\"]\n[Event \"b\"]\n[Site \"c\"] 9-14",
    ] {
        let [Ok(first), Ok(second)] = &read_all(text)[..] else { panic!("{text}") };
        let tags = |record: &Record| {
            ["Event", "Site", "FEN"].map(|n| record.tag(n).unwrap_or("").to_owned())
        };
        assert_eq!(tags(first), ["a", "", "W:W21:B1"], "{text}");
        assert_eq!(tags(second), ["b", "c", ""], "{text}");
    }
}

#[test]
fn a_repeated_tag_keeps_its_first_value() {
    let record = read(r#"[Event "a"][Site "b"][Site "b"][site "c"] 9-14"#);
    assert_eq!(record.tag("Site"), Some("b"));
    assert!(matches!(warnings(&record)[..], [WarningKind::TagRepeated(_)]));
    assert_eq!(warnings(&read(r#"[Event "a"][Site "b"][Site "b"] 9-14"#)), []);
}

#[test]
fn a_new_first_move_starts_a_game_after_two_moves_of_the_main_line() {
    assert_eq!(summary("1. 11-15 (1. 9-13)\n1. 23-19"), ["11-15 23-19"]);
    assert_eq!(summary("1. 11-15 23-19\n1. 9-13"), ["11-15 23-19", "9-13"]);
    assert_eq!(summary("1. 11-15 /FEN \"B:W21:B1\"/ 23-19\n1. 9-13"), ["error", "9-13"]);
}

#[test]
fn a_setup_may_have_white_to_move() {
    let record = read("[Setup \"1\"]\n[fen \"W:W32,27:B20,7.\"]\n1. 27-23 7-11 2. 32-28");
    assert_eq!(record.start().side_to_move(), Color::White);
    assert_eq!(record.tags().nth(1), Some(("FEN", "W:W27,32:B7,20")));
    assert_eq!(movetext(&record), "1... 27-23 2. 7-11 32-28 *");
    assert_eq!(warnings(&read(r#"[SetUp "1"] [FEN ""] 9-14"#)), [WarningKind::FenMissing]);
}

#[test]
fn a_man_on_its_crowning_row_is_a_king() {
    let record = read(r#"[FEN "W:W3,20:B9,30"]"#);
    assert_eq!(record.position().to_string(), "W:WK3,20:B9,K30");
    let crowned = ["3", "30"].map(|name| WarningKind::Crowned(name.into()));
    assert_eq!(warnings(&record), crowned);
}

#[test]
fn results_have_many_spellings() {
    for (strict, spellings) in [
        ("1-0", &["1-0", "2-0", "1–0", "1 - 0", "1:0"][..]),
        ("0-1", &["0-1", "0-2"]),
        ("1/2-1/2", &["1/2-1/2", "1-1", "½-½", "½ – ½", "1/2", "½", "0.5-0.5", "0,5-0,5"]),
        ("0-0", &["0-0"]),
        ("*", &["*", ""]),
    ] {
        for result in spellings {
            for text in [format!("11-15 {result}"), format!("[Result \"{result}\"] 11-15 *")] {
                let record = read(&text);
                assert_eq!(record.tag("Result"), Some(strict), "{text}");
                assert_eq!((moves(&record).as_str(), warnings(&record)), ("11-15", vec![]));
            }
        }
    }
    assert_eq!(read("11-15 2-0").outcome(), Some(Outcome::Win(Color::Black.team())));
    assert_eq!(read(r#"[Result "Draw"]"#).outcome(), Some(Outcome::Draw));
    let capture = read(r#"[FEN "B:W6,32:B1"] 1. 1-10"#);
    assert_eq!((moves(&capture).as_str(), capture.outcome()), ("1x10", None));
}

#[test]
fn a_result_that_may_name_the_wrong_winner_is_refused() {
    assert_eq!(flaw(r#"[Result "1-0"] 11-15 0-1"#), "ResultsDiffer");
    assert_eq!(flaw(r#"[FEN "B:W6:B1"] 1x10 0-1"#), "ResultAgainstBoard");
    assert_eq!(warnings(&read(r#"[FEN "B:W6:B1"] 1x10 1/2-1/2"#)), [WarningKind::PlayedPastResult]);
    let unknown = read(r#"[Result "1-0 (adj.)"] 11-15"#);
    assert_eq!((unknown.tag("Result"), unknown.outcome()), (Some("1-0 (adj.)"), None));
    assert!(matches!(warnings(&unknown)[..], [WarningKind::UnknownResult(_)]));
    assert_eq!(read(r#"[FEN "B:W6:B1"] 1x10"#).tag("Result"), Some("1-0"));
}

#[test]
fn an_editor_does_not_change_the_games() {
    let plain = "[Black \"Zoë\"]\n[White \"Ada\"]\n\n1. 11-15 {one\ntwo} 23-19 ½-½\n";
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let saved: [Vec<u8>; 12] = [
        format!("\u{feff}{plain}").into(),
        plain.replace('\n', "\r\n").into(),
        plain.replace('\n', "\r").into(),
        utf16(&format!("\u{feff}{plain}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{plain}"), u16::to_be_bytes),
        plain.replace(" \"", " “").replace("\"]", "”]").into(),
        plain.replace('"', "'").into(),
        plain.replace('"', "").into(),
        plain.replace("[Black ", "[ black\u{a0} ").replace("\"]", "\" ]  ").into(),
        format!("% [Event \"x\"] 9-14\n# 9-14\n{}", plain.replace("]\n[", "]\n% {\n[")).into(),
        format!("My 100 best games, 1946-1995 (with 11-15)\n12.05.2024\n\n{plain}").into(),
        format!("{plain}\nEnd of part 1\0\0").into(),
    ];
    for bytes in saved {
        assert_eq!(read(&bytes), read(plain), "{}", String::from_utf8_lossy(&bytes));
    }
    let latin1 = Vec::from_iter(plain.chars().map(|letter| letter as u8));
    assert_eq!(read(latin1), read(plain));
    assert!(matches!(warnings(&read("Title\n9-14"))[..], [WarningKind::Title(_)]));
}

#[test]
fn tags_are_read_as_people_type_them() {
    for (tag, value) in [
        (r#"[Event "a \"b\" \\ c"]"#, r#"a "b" \ c"#),
        (r#"[Event "The "Big" One"]"#, r#"The "Big" One"#),
        (r#"[Event "C:\games\"]"#, r"C:\games\"),
        (r#"[Event "a \"] b"]"#, r#"a "] b"#),
        (r#"[Event "a [b] {c}"]"#, "a [b] {c}"),
        (r#"[Event: "a"]"#, "a"),
        (r#"[Event "a""#, "a"),
        (r#"[Event "a]"#, "a"),
        ("[Event \"long\nname\"]", "long name"),
        (r#"[Event "R&D &#233;"]"#, "R&D é"),
    ] {
        let record = read(format!("{tag}\n[White Elo \"1\"]\n9-14"));
        assert_eq!(
            (record.tag("Event"), record.tag("White_Elo")),
            (Some(value), Some("1")),
            "{tag}"
        );
    }
}

#[test]
fn other_games_are_named_as_such() {
    assert!(matches!(
        refuse(r#"[GameType "25"] c3-d4"#).kind(),
        ReadErrorKind::Flaw(Flaw::OtherGameType(_))
    ));
    for text in ["1. 33-29", r#"[FEN "W:W31-50:B1-20"]"#, "1. 32-28 19-23 2. 37-32 10-14 3. 41-37"]
    {
        let error = refuse(text);
        assert!(matches!(error.kind(), ReadErrorKind::Flaw(Flaw::LargerBoard(33..))), "{error}");
    }
    assert!(matches!(refuse("1. 32-28 19-53").kind(), ReadErrorKind::Move(_)));
    for (given, kept) in
        [("21,B,8,8,N1,0", "21,B,8,8,N1,0"), ("21,B,8,8,A0,0", "21"), ("English", "21")]
    {
        assert_eq!(read(format!("[GameType \"{given}\"] 9-14")).tag("GameType"), Some(kept));
    }
}
