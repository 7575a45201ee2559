//! One bad game never costs the others.

use std::io::{self, Read};

use checkers_rules::pdn::Flaw;
use checkers_rules::pdn::ReadErrorKind as Kind;
use checkers_rules::{IllegalMove, MoveTextError};

use super::*;

#[test]
fn an_error_gives_its_place_and_keeps_what_came_before() {
    let games =
        read_all("9-14 *\n[Black \"Zoë\"]\n1. 11-15 (1. 9-14 22-18 2. 5-9)\n{é} 24-28 1-0\n10-14");
    let [Ok(_), Err(error), Ok(_)] = &games[..] else { panic!("{games:?}") };
    assert_eq!((error.game(), error.line(), error.column()), (2, 4, 5));
    assert_eq!((error.move_number(), error.move_text()), (Some(1), Some("24-28")));
    let backward = MoveTextError::Illegal(IllegalMove::ManMovesBackward("24".parse().unwrap()));
    assert!(matches!(error.kind(), Kind::Move(reason) if *reason == backward));
    assert_eq!(
        (error.partial().tag("Black"), moves(error.partial())),
        (Some("Zoë"), "11-15".into())
    );
}

#[test]
fn each_flaw_is_named_and_spoils_one_game() {
    for (flawed, message) in [
        ("1. 11-15 23-l9 2. 8-11 1-0", "column 10, move 1 `23-l9`: there is no square `l9`"),
        ("11 15", "column 1, move `11`: `11` is not a move"),
        ("1. a2-b3", "there is no square `a2`"),
        ("1. 1x10x1x10x1x10x1x10x1x10x1x10", "is not a move"),
        ("1. 11-15 {oops 23-19 1-0", "column 10: this `{` is never closed"),
        ("1. 11-15 (1. 9-14 23-19 1-0", "column 10: this `(` is never closed"),
        ("1. 11-15 (oops 23-19 1-0", "column 10: this `(` is never closed"),
        ("1. 11-15 [oops 23-19 1-0", "column 10: this `[` is never closed"),
        ("1. 11-15) 23-19 1-0", "column 9: this `)` closes nothing"),
        ("1. 11-17 {oops", "move 1 `11-17`"),
        ("[Site \"oops\n[Black \"a\"] 1. 11-15", "the tag `[Site \"oops` never ends"),
        ("[FEN \"B:W5:B5\"] 1. 5-9", "column 1: in the FEN tag, square 5 is listed twice"),
        ("[Rules \"casual+flying=on\"]\n1. 9-14", "in the Rules tag, there is no option"),
        ("1. 11-15 /FEN \"W:W21:B1\"/ 21-17", "a position set up among the moves"),
        ("1. 11-15 {[%huff 15]}", "there is no piece to huff"),
        ("1. 11-15 {[%huff it]}", "is not a move"),
    ] {
        let games =
            read_all(format!("[Event \"a\"]\n{flawed}\n\n[Event \"b\"]\n1. 9-14 {{fine}} *"));
        let [Err(error), Ok(next)] = &games[..] else { panic!("{flawed}: {games:?}") };
        assert!(error.to_string().contains(message), "{error}");
        assert_eq!(
            (error.partial().tag("Event"), movetext(next).as_str()),
            (Some("a"), "1. 9-14 {fine} *")
        );
    }
}

#[test]
fn a_flaw_spoils_one_game_where_there_are_no_tags() {
    for flawed in
        ["11-15 {oops 1-0", "11-15 (oops", "11-15 23-19 (24-20 1-0", "11-15) (9-14 1-0) 23-19 *"]
    {
        assert_eq!(summary(format!("{flawed}\n\n1. 9-14 *")), ["error", "9-14"], "{flawed}");
    }
}

#[test]
fn a_record_is_exactly_one_game() {
    for text in ["", "  % nothing", "<html>Not found</html>", "{only a comment}"] {
        assert!(matches!(refuse(text).kind(), Kind::Flaw(Flaw::NoGame)), "{text}");
    }
    assert!(read_all(" \n").is_empty());
    assert_eq!(summary("Not found"), ["error"]);
    let several = refuse("9-14 *\n10-14 *");
    assert!(matches!(
        (several.kind(), several.game(), several.line()),
        (Kind::Flaw(Flaw::SeveralGames), 2, 2)
    ));
}

/// Is interrupted once, and then fails.
struct Failing(bool);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        let interrupted = std::mem::take(&mut self.0);
        Err(if interrupted {
            io::ErrorKind::Interrupted.into()
        } else {
            io::Error::other("cable cut")
        })
    }
}

#[test]
fn a_failing_input_is_never_taken_for_the_end_of_a_game() {
    for text in ["9-14 * 11-15 23-1", "9-14 *"] {
        let games: Vec<_> = Reader::new(text.as_bytes().chain(Failing(true))).collect();
        let [Ok(_), Err(error)] = &games[..] else { panic!("{games:?}") };
        assert!(error.to_string().ends_with("the input cannot be read: cable cut"), "{error}");
    }
    assert!(Reader::open("no such file.pdn").is_err());
}

#[test]
fn a_warning_and_an_error_say_where_they_are() {
    let record = super::read("[Event \"A\"]\n\n1. 11-15 splendid 22-18 *");
    assert_eq!(
        record.warnings().iter().map(|at| (at.line(), at.column())).collect::<Vec<_>>(),
        [(3, 10)]
    );
    assert_eq!(super::refuse("1. 11-15 22-18 2. 9-13 *").move_number(), Some(2));
}

#[test]
fn an_unclosed_bracket_or_brace_stops_at_the_next_game() {
    let same_line = "1. 11-15 (so they say [Event \"B\"] 1. 9-13 *";
    assert_eq!(super::summary(same_line).last().unwrap(), "9-13");
    assert_eq!(super::summary("1. 11-15 {two\nlines\n\nand more} 22-18 *"), ["11-15 22-18"]);
}

#[test]
fn errors_give_their_source_and_a_record_honours_a_width() {
    use std::error::Error;
    let (error, record) = (refuse("1. 11-17"), read("11-15 (9-41)"));
    let warning = &record.warnings()[0];
    assert!(error.source().unwrap().is::<MoveTextError>());
    assert!(
        warning.to_string().ends_with(
            "there is no square `41`: squares are 1 to 32, or the dark ones of a1 to h8"
        )
    );
    let failed = Reader::new(Failing(false)).into_record().unwrap_err();
    assert!(failed.source().unwrap().is::<io::Error>());
    assert_eq!(format!("{record:>300}"), format!("{:>300}", record.to_string()));
}

#[test]
#[cfg(feature = "serde")]
fn errors_and_warnings_serialise() {
    use serde_json::{json, to_value};
    assert_eq!(
        to_value(refuse("11-15)")).unwrap(),
        json!({"game": 1, "line": 1, "column": 6, "move_number": null, "move_text": null, "kind": "unopened"})
    );
    let failed = Reader::new(Failing(false)).into_record().unwrap_err();
    assert_eq!(to_value(failed.kind()).unwrap(), json!({"io": "cable cut"}));
    assert_eq!(
        to_value(read("9-14 good").warnings()).unwrap(),
        json!([{"line": 1, "column": 6, "kind": {"prose": "good"}}])
    );
}
