//! Records with digits, marks and encodings from outside ASCII, their warnings and their limit.

use std::error::Error;

use jackaroo_rules::record::{ReadErrorKind, Reader, Record};

const GAME: &str = "[Start \"2n 5/- -/- * 1 -\"]\n[Jackaroo \"2\"]\n[Rules \"2n\"]\n\n\
    deal AS2S3S4STS/AH2H3H4H5H\n1. AS out\n2. AH out\n3. TS 5+10\n\nend resignation 1\n";

#[track_caller]
fn assert_is_the_game(text: &str) {
    let record: Record = text.parse().unwrap_or_else(|error| panic!("{error}: {text:?}"));
    assert_eq!((record.to_string().as_str(), record.warnings()), (GAME, &[][..]), "{text:?}");
}

#[test]
fn arabic_and_persian_digits_are_read() {
    for zero in ['٠', '۰'] {
        let eastern = |letter: char| char::from_u32(u32::from(zero) + letter.to_digit(10)?);
        let text: String = GAME.chars().map(|letter| eastern(letter).unwrap_or(letter)).collect();
        assert_is_the_game(&text.replace("AH", "A♥\u{fe0f}"));
    }
}

#[test]
fn an_invisible_mark_changes_nothing_wherever_it_stands() {
    for at in 0..=GAME.len() {
        assert_is_the_game(&format!("{}\u{200f}{}", &GAME[..at], &GAME[at..]));
    }
    let named: Record = format!("[Event \"\u{200f}٣،\"]{GAME}").parse().unwrap();
    assert_eq!(named.tag("Event"), Some("\u{200f}٣،"));
}

#[test]
fn a_rewrite_keeps_the_title_and_the_comments() {
    let text = format!("Our game #1\n{}# note", GAME.replace("AH out", "AH out % at last"));
    let mut record: Record = text.parse().unwrap();
    let shown: Vec<_> = record.warnings().iter().map(ToString::to_string).collect();
    assert_eq!(shown, ["line 1: `Our game #1` is not a tag, and was kept as a comment"]);
    let kept = GAME.replace("AH out", "AH out\n% at last").replace("5+10", "5+10\n# note");
    assert_eq!(record.to_string(), format!("% Our game #1\n{kept}"));
    assert_eq!(record.to_string().parse::<Record>().unwrap(), record);

    let mut game = record.to_game();
    (0..2).for_each(|_| _ = game.undo());
    record.set_game(&game);
    assert!(record.to_string().ends_with("1. AS out\n% at last\n# note\n\nend unfinished\n"));
}

const ARABIC: &[u8] = b"[Jackaroo \"1\"]\r\n[Rules \"2n\"]\r\n[Event \"\xC8\xED\xCA\"]";

#[test]
#[cfg(feature = "encodings")]
fn a_file_that_is_not_utf8_tells_its_encoding() {
    let event =
        b"\xE3\xC8\xC7\xD1\xC7\xC9 \xC7\xE1\xDA\xC7\xC6\xE1\xC9 \xDD\xED \xC7\xE1\xC8\xED\xCA";
    let record = Record::from_bytes(
        &[&b"[Jackaroo \"1\"] [Rules \"2n\"] [Event \""[..], event, b"\"]"].concat(),
    )
    .unwrap();
    assert_eq!(
        (record.encoding(), record.tag("Event")),
        ("windows-1256", Some("مباراة العائلة في البيت"))
    );
    let error =
        Reader::from_bytes(ARABIC).with_encoding("utf-8").unwrap().into_record().unwrap_err();
    assert_eq!((error.line(), error.kind()), (3, &ReadErrorKind::MalformedText));
}

#[test]
#[cfg(feature = "encodings")]
fn an_encoding_is_named_by_its_label() {
    let record = Reader::from_bytes(ARABIC).with_encoding("cp1256").unwrap().into_record().unwrap();
    assert_eq!((record.tag("Event"), record.warnings()), (Some("بيت"), &[][..]));
    let unknown = Reader::from_bytes(ARABIC).with_encoding("klingon");
    assert!(matches!(unknown, Err(ReadErrorKind::UnknownEncoding(_))));
}

#[test]
fn the_size_limit_can_be_moved() {
    let large = "\n".repeat((16 << 20) + 1);
    assert_eq!(*large.parse::<Record>().unwrap_err().kind(), ReadErrorKind::TooLarge(16 << 20));
    let raised = Reader::from_text(&large).with_max_bytes(usize::MAX).into_record();
    assert_eq!(*raised.unwrap_err().kind(), ReadErrorKind::NoGame);
    let reads =
        |limit| Reader::from_bytes(GAME.as_bytes()).with_max_bytes(limit).into_record().is_ok();
    assert_eq!([GAME.len() - 1, GAME.len()].map(reads), [false, true]);
}

#[test]
fn an_error_gives_its_source() {
    let error = GAME.replace("2. AH", "2. KH").parse::<Record>().unwrap_err();
    assert!(error.source().unwrap().is::<jackaroo_rules::MoveTextError>());
}

#[test]
#[cfg(feature = "serde")]
fn errors_and_warnings_serialise() {
    use serde_json::{json, to_value};
    let error = "title".parse::<Record>().unwrap_err();
    assert_eq!(to_value(&error).unwrap(), json!({"line": 1, "kind": "no_game"}));
    let warnings = to_value(error.partial().warnings()).unwrap();
    assert_eq!(warnings, json!([{"line": 1, "kind": {"title": "title"}}]));
}
