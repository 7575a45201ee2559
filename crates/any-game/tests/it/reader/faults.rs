//! A small file for each kind of fault that real collections have.

use any_game::checkers_rules::pdn as checkers;
use any_game::draughts_rules::{self as draughts, pdn::Note};

use super::*;

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/faults/{name}.pdn", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn draughts_record(name: &str) -> draughts::pdn::Record {
    let Record::Draughts(record) = read(file(name)) else { panic!("{name} is draughts") };
    record
}

#[test]
fn each_opens_as_its_game_with_its_moves_and_its_winner() {
    for (name, rules, plies, won_by) in [
        ("short-notation", "russian", 14, "White"),
        ("problem-as-10x10", "tournament", 0, "White"),
        ("giveaway-as-checkers", "english+giveaway", 1, "White"),
        ("untagged-one-fit", "international", 16, "White"),
        ("cyrillic-square", "russian", 10, "nobody"),
        ("windows-1251", "russian", 2, "nobody"),
        ("variant-brkthru", "international+breakthrough", 23, "White"),
        ("variant-antidraughts", "international+giveaway", 12, "Black"),
        ("variant-spanish", "spanish", 14, "White"),
        ("gametype-99", "international", 6, "White"),
        ("frisian-king-field", "frisian", 2, "nobody"),
        ("escaped-line-ends", "international", 8, "White"),
        ("tag-after-line-break", "international", 4, "nobody"),
        ("large-glyph", "international", 4, "nobody"),
    ] {
        let record = read(file(name));
        let found =
            (record.rules().to_string(), record.moves().len(), winner(&record), warnings(&record));
        assert_eq!(found, (rules.into(), plies, won_by, vec![]), "{name}");
    }
}

#[test]
fn each_reaches_its_position() {
    for (name, fen) in [
        ("short-notation", "W:Wb4,h4,e3,b2,d2,f2,a1,c1,e1,g1:Bb8,h8,a7,c7,e7,g7,d6,h6,a5,e5,g5"),
        ("variant-spanish", "W:W1,2,3,4,6,7,11,14,15:B9,20,21,22,25,26,27,30,31,32"),
        ("gametype-99", "W:W27,31,42:B8,12,13,16,25,K50"),
        ("frisian-king-field", "W:W31,44,50:B7,9,15"),
    ] {
        assert_eq!(draughts_record(name).position().to_string(), fen);
    }
}

#[test]
fn each_keeps_its_text() {
    let escaped = draughts_record("escaped-line-ends");
    assert_eq!(escaped.tag("Event"), Some("Coupe d'hiver"));
    assert!(!escaped.to_string().contains('{'));
    assert_eq!(draughts_record("tag-after-line-break").tag("Event"), Some("Spring Cup"));
    assert_eq!(draughts_record("large-glyph").main_line().notes(2), [Note::Glyph(902)]);
    let names = draughts_record("windows-1251");
    assert_eq!([names.tag("White"), names.tag("Black")], [Some("Иванов"), Some("Петрова")]);
}

#[test]
fn what_may_have_lost_a_move_is_refused() {
    for (name, cause) in [
        ("chess", "`e4`"),
        ("mistyped-moves", "`g-13`"),
        ("swallowed-moves", "this `{` is never closed"),
        ("cut-after-a-number", "cut short"),
        ("fen-without-pieces", "the FEN lists no piece"),
    ] {
        let error = refuse(file(name));
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert_eq!(refuse(file("mistyped-moves")).partial().unwrap().moves().len(), 4);
    for last in ["3. g-13", "l7-l4", "good l7-l4", "3. resigns", "3. {so} what", "ck4", "З-l4"] {
        assert_eq!(
            refuse(format!("1. 11-15 23-19 2. 8-11 22-17 {last} *")).code(),
            "move",
            "{last}"
        );
    }
}

#[test]
fn an_ambiguous_last_capture_becomes_a_comment() {
    let record = read(file("ambiguous-last-capture"));
    assert_eq!((winner(&record), warnings(&record)), ("Black", vec!["ambiguous_last_move".into()]));
    assert!(record.to_string().contains("1. 32-28 {3x19} *"));
}

#[test]
fn a_game_in_doubt_names_its_candidates_and_no_winner() {
    let error = refuse(file("untagged-white-starts"));
    let names: Vec<_> = error.candidates().iter().map(ToString::to_string).collect();
    assert_eq!(names, ["tournament", "russian", "brazilian", "czech"]);
    assert_eq!((error.code(), error.partial().unwrap().outcome()), ("in_doubt", None));
    for (rules, won_by) in error.candidates().iter().zip(["Black", "White", "White", "White"]) {
        let record =
            Reader::from_bytes(&file("untagged-white-starts")).assuming(*rules).into_record();
        assert_eq!(winner(&read(record.unwrap().to_string())), won_by);
    }
}

#[test]
fn a_forfeit_is_of_its_neighbours_game_and_no_resignation() {
    let file = file("forfeit-in-untagged-file");
    assert_eq!(told(&file), ["czech", "czech"]);
    let forfeit = Reader::from_bytes(&file).nth(1).unwrap().unwrap();
    assert_eq!(forfeit.to_game().ending().unwrap().to_string(), "White wins: the game was awarded");
}

#[test]
fn a_breakthrough_is_won_by_the_crowning() {
    let ending = draughts_record("variant-brkthru").to_game().ending();
    assert_eq!(ending, Some(draughts::Ending::WonBreakthrough(draughts::Color::White)));
}

#[test]
fn the_checkers_reader_refuses_what_shows_another_game() {
    for name in ["giveaway-as-checkers", "untagged-white-starts", "untagged-one-fit", "chess"] {
        assert!(checkers::Record::from_bytes(&file(name)).is_err(), "{name}");
        assert!(Reader::from_bytes(&file(name)).only(Kind::Checkers).into_record().is_err());
    }
    let problem = draughts::pdn::Record::from_bytes(&file("problem-as-10x10")).unwrap();
    assert_eq!((problem.rules(), problem.tag("GameType")), (draughts::Rules::ENGLISH, None));
}

#[test]
fn short_notation_can_be_typed_and_is_settled_by_later_moves() {
    let mut game = Game::new(Kind::Draughts, Some("russian"), None).unwrap();
    let played = ["cd4", "fе5", "d:f6", "ge5", "hg3"]
        .map(|text| game.play_text(text).map(|mv| mv.to_string()));
    assert_eq!(played[..4], ["c3-d4", "f6-e5", "d4:f6", "g7:e5"].map(|mv| Ok(mv.into())));
    assert_eq!(played[4].as_ref().unwrap_err().code(), "occupied");

    let fen = "W:WKc1,Kc5:Bb8,h8";
    let two_kings = Game::new(Kind::Draughts, Some("russian"), Some(fen)).unwrap();
    assert_eq!(two_kings.parse_move("ce3").unwrap_err().code(), "ambiguous");
    let record = read(format!("[GameType \"25\"] [FEN \"{fen}\"] 1. ce3 ba7 2. c1-b2"));
    assert_eq!(record.moves()[0].to_string(), "c5-e3");
}

#[test]
fn lidraughts_counts_a_frisian_kings_steps_after_the_fen() {
    let read = |field| {
        draughts::Position::from_fen(
            &format!("W:WK47,50:BK4,6:H0:F9:{field}"),
            draughts::Rules::FRISIAN,
        )
    };
    assert_eq!(read("+104+247").unwrap().to_string(), "W:WK47,50:BK4,6:C4=1,47=2");
    assert!(read("+1+0").is_err() && read("+x+0").is_err());
}

#[test]
fn a_setup_in_a_variation_becomes_a_comment() {
    for (variation, kept) in [
        ("/FEN \"B:W21:B1\"/ 1-5", "{/FEN \"B:W21:B1\"/ 1-5}"),
        ("9-13 /B:W21:B1/ 1-5", "(1. 9-13 {/FEN"),
    ] {
        let record = read(format!("1. 11-15 ({variation}) 23-19 *"));
        assert_eq!(
            (record.moves().len(), warnings(&record)),
            (2, vec!["setup_in_variation".into()])
        );
        assert!(record.to_string().contains(kept), "{record}");
    }
}
