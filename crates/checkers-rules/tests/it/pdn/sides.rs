//! Which game it is, who starts, how squares are named, and so who won.

use checkers_rules::pdn::Flaw;
use checkers_rules::pdn::ReadErrorKind as Kind;
use checkers_rules::{Color, Outcome};

use super::*;

const PLAYERS: &str = r#"[White "White"] [Black "Black"]"#;

fn winner(record: &Record) -> Option<Color> {
    record.outcome().and_then(Outcome::winner).and_then(Color::of_team)
}

/// The record's warnings, which a rewrite must keep.
#[track_caller]
fn lasting_warnings(record: &Record) -> Vec<WarningKind> {
    assert_eq!(warnings(&read(record.to_string())), warnings(record), "{record}");
    warnings(record)
}

#[test]
fn algebraic_moves_with_a_score_are_checkers_only_if_someone_says_so() {
    let text = format!("{PLAYERS} 1. c3-d4 f6-e5 2. d4:f6 1-0");
    assert_eq!(flaw(&text), "AlgebraicWithoutGameType");
    assert_eq!(flaw("1. c3-d4 d4-c3 1-0"), "AlgebraicWithoutGameType");
    let record = Reader::from_text(&text).assuming(Default::default()).into_record().unwrap();
    assert_eq!((winner(&record), record.tag("GameType")), (Some(Color::Black), Some("21")));
    assert_eq!(movetext(&record), "1. 11-15 22-18 2. 15x22 *");
    for named in [r#"[GameType "21"]"#, r#"[Variant "American Checkers"]"#] {
        let record = read(format!("{named} {PLAYERS} 1. c3-d4 1-0"));
        assert_eq!((movetext(&record).as_str(), warnings(&record)), ("1. 11-15 *", vec![]));
    }
}

#[test]
fn a_variant_tag_counts_only_where_it_names_a_game() {
    for game in ["Russian", "brazilian draughts", "Frysk!", "International 10x10", "Русские шашки"]
    {
        let tag = format!("[Variant \"{game}\"]");
        assert!(
            matches!(refuse(&format!("{tag} c3-d4")).kind(), Kind::Flaw(Flaw::OtherGameType(_))),
            "{game}"
        );
        assert!(flaw(&format!("[GameType \"21\"] {tag} 11-15")).starts_with("OtherGameType"));
    }
    for other in ["Standard", "From Position", "Old Faithful", "Russian defence", "Checkers", "?"] {
        assert_eq!(warnings(&read(format!("[Variant \"{other}\"] 11-15"))), [], "{other}");
    }
}

#[test]
fn every_field_of_the_game_type_is_honoured() {
    for (fields, fen, play) in [
        ("B,8,8,A3,0", "B:Wc3,Kb2:Bf6", "f6-e5 (f6-g5) c3-b4"),
        ("B,8,8,A1,0", "B:Wc6,Kb7:Bf3", "f3-e4 (f3-g4) c6-b5"),
        ("B,8,8,A2,0", "B:Wf3,Kg2:Bc6", "c6-d5 (c6-b5) f3-g4"),
        ("B,8,8,A0,1", "B:Wc6,Kb7:Bf3", "f3-e4 (f3-g4) c6-b5"),
        ("B,8,8,N2,0", "B:W11,K8:B22-22", "22-18 (22-17) 11-16"),
        ("B,8,8,N0,0", "B:W23,K28:B10", "10-14 (10-13) 23-20"),
        ("B,8,8,N1,1", "B:W23,K28:B10", "10-14 (10-13) 23-20"),
        ("B,8,8,N3,0", "B:W10,K5:B23.", "23-19 (23-20) 10-13"),
        ("B,8,8,N0,1", "B:W22,K25:B11", "11-15 (11-16) 22-17"),
    ] {
        let record = read(format!("[GameType \"21,{fields}\"] [FEN \"{fen}\"] {play}"));
        assert_eq!(record.start().to_string(), "B:W22,K25:B11", "{fields}");
        assert_eq!(movetext(&record), "1. 11-15 (1. 11-16) 1... 22-17 *", "{fields}");
        assert_eq!(warnings(&record), [], "{fields}");
    }
    for (fields, misfit) in [("B,10,10", "10"), ("R", "R"), ("B,8,8,N4", "N4"), ("B,8,8,N1,2", "2")]
    {
        let error = refuse(&format!("[GameType \"21,{fields}\"] 11-15"));
        assert!(
            matches!(error.kind(), Kind::Flaw(Flaw::GameTypeField(field)) if field.as_str() == misfit)
        );
    }
}

#[test]
fn where_the_game_type_has_white_start_the_first_score_is_whites() {
    for (notation, play) in [("A0", "c3-d4 f6-g5"), ("N1", "11-15 22-17"), ("N2", "22-18 11-16")] {
        let mut record = read(format!("[GameType \"21,W,8,8,{notation},0\"] {PLAYERS} {play} 1-0"));
        assert_eq!((winner(&record), warnings(&record)), (Some(Color::White), vec![]));
        assert_eq!(record.tag("GameType"), Some("21,W,8,8,N2,0"));
        assert_eq!(movetext(&record), "1. 22-18 11-16 *");

        let mut game = record.to_game();
        game.undo();
        game.resign(Color::Black).unwrap();
        record.set_game(&game);
        assert_eq!(read(record.to_string()).to_game(), game);
    }
}

#[test]
fn a_notation_that_the_moves_do_not_use_is_passed_over() {
    let record = read(r#"[GameType "21,B,8,8,N2,0"] 11-15 23-19"#);
    assert_eq!(
        (warnings(&record), record.tag("GameType")),
        (vec![WarningKind::NotationIgnored], Some("21"))
    );
    assert_eq!(moves(&record), "11-15 23-19");
}

#[test]
fn white_may_start_unannounced_where_no_winner_depends_on_it() {
    for tags in ["", r#"[GameType "21"]"#, r#"[GameType "21,B,8,8,N1,0"]"#] {
        assert_eq!(flaw(&format!("{tags} 1. 22-18 10-14 2-0")), "StarterInDoubt");
        let record = read(format!("{tags} 1. 22-18 10-14 1-1"));
        assert_eq!(warnings(&record), [WarningKind::OtherSideStarts]);
        assert_eq!(
            (record.start().side_to_move(), record.tag("GameType")),
            (Color::White, Some("21,W,8,8,N2,0"))
        );
    }
    assert_eq!(refuse("1. 22-18 10-16").move_text(), Some("10-16"));
}

#[test]
fn an_unknown_turn_is_that_of_the_first_move() {
    for (play, side) in [("9-13", Color::Black), ("18-15", Color::White)] {
        let record = read(format!("[FEN \"?:W18:B9\"] {play}"));
        assert_eq!((record.start().side_to_move(), warnings(&record)), (side, vec![]));
    }
    let record = read(r#"[FEN "?:W18:B9"] *"#);
    assert_eq!(record.start().side_to_move(), Color::Black);
    assert_eq!(lasting_warnings(&record), [WarningKind::UnknownTurn]);
}

#[test]
fn a_score_is_doubted_where_its_loser_moved_last_and_is_ahead() {
    let drill = r#"[FEN "W:WK14,K15:BK28"] 14-18 28-32"#;
    assert_eq!(flaw(&format!("{drill} 15-19 1-0")), "ResultMayBeReversed");
    for sound in [
        format!("{drill} 15-19 0-1"),
        format!("{drill} 1-0"),
        format!("[Result \"1-0\"] {drill} 15-19 *"),
        format!("[Termination \"time forfeit\"] {drill} 15-19 1-0"),
        r#"[FEN "W:WK14:BK28"] 14-18 1-0"#.into(),
        r#"[FEN "B:WK14,K15:BK28"] 28-32 15-19 1-0"#.into(),
    ] {
        assert_eq!(warnings(&read(&sound)), [], "{sound}");
    }
}
