//! Past a limit, one game is refused and the next is read.

use std::io::{self, Read};

use checkers_rules::pdn::Flaw;
use checkers_rules::pdn::{Line, NoteError, ReadErrorKind as Kind, TagError};
use checkers_rules::{Position, Random, SeededRandom};

use super::*;

const MIB: usize = 1 << 20;
const NEXT: &str = "\n\n[Event \"next\"] 9-14 *";

/// Why `game` is refused.
fn refusal(game: &str) -> ReadError {
    let mut games = read_all(format!("[Event \"first\"] {game}{NEXT}"));
    assert_eq!((games.len(), moves(&games.pop().unwrap().unwrap())), (2, "9-14".into()));
    games.pop().unwrap().unwrap_err()
}

fn nested(depth: usize) -> String {
    format!("9-14 {}{}", "(9-14 ".repeat(depth), ")".repeat(depth))
}

#[test]
fn variations_nest_a_hundred_deep() {
    let mut deepest = read(nested(100));
    assert!(matches!(refusal(&nested(101)).kind(), Kind::Flaw(Flaw::TooDeep)));

    let mut outer = Line::new(Position::default());
    outer.play("9-14".parse().unwrap()).unwrap();
    outer.annotate(1, deepest.take_notes(1).remove(0)).unwrap();
    assert_eq!(deepest.annotate(1, Note::Variation(outer)), Err(NoteError::TooDeep));
}

#[test]
fn a_game_has_256_tags_of_its_own() {
    let tags = |count| (0..count).map(|n| format!("[T{n} \"\"]")).collect::<String>();
    let mut full = read(tags(256));
    assert_eq!(full.set_tag("More", ""), Err(TagError::TooMany));
    assert_eq!(full.set_tag("T7", "replaced"), Ok(()));
    assert!(matches!(refusal(&tags(256)).kind(), Kind::Flaw(Flaw::TooManyTags)));
}

#[test]
fn a_tag_has_a_name_of_64_letters_and_is_wrapped_over_four_lines() {
    let name = "A".repeat(64);
    assert_eq!(read(format!("[{name} \"a\nb\nc\nd\"] 9-14")).tag(&name), Some("a b c d"));
    assert!(matches!(
        refusal("[Site \"a\nb\nc\nd\ne\"] 9-14").kind(),
        Kind::Flaw(Flaw::BrokenTag(_))
    ));
}

#[test]
fn a_game_has_fifty_thousand_notes() {
    let glyphs = |count| format!("9-14 {}", "$1".repeat(count));
    assert_eq!(glyphs(50_000).parse::<Record>().unwrap().main_line().notes(1).len(), 50_000);
    assert!(matches!(refusal(&glyphs(50_001)).kind(), Kind::Flaw(Flaw::TooManyNotes)));
}

#[test]
fn a_field_takes_no_more_text_than_can_be_read_again() {
    let (mut record, longest) = (read("9-14"), "}".repeat(1 << 16));
    assert_eq!(record.set_tag("Event", &format!("{longest}a")), Err(TagError::TooLong));
    assert_eq!(record.annotate(1, comment(&format!("{longest}a"))), Err(NoteError::TooLong));
    record.set_tag("Event", &longest).unwrap();
    record.annotate(1, comment(&longest)).unwrap();
    assert_survives_writing(&record);
}

#[test]
fn a_hundred_warnings_are_kept() {
    assert_eq!(read(format!("9-14 {}", "word\n".repeat(150))).warnings().len(), 100);
}

#[test]
fn a_game_has_a_mebibyte_of_text() {
    let remark = |bytes| format!("9-14 {{{}}}", "a".repeat(bytes));
    assert!(remark(MIB - 100).parse::<Record>().is_ok());
    assert!(matches!(refusal(&remark(MIB)).kind(), Kind::Flaw(Flaw::TooLarge)));

    let half = "a".repeat(MIB / 2);
    assert!(matches!(refusal(&format!("9-14 {half}\n{half}")).kind(), Kind::Flaw(Flaw::TooLarge)));
    let tags = refusal(&format!("[A \"{half}\"] [B \"{half}\"] 9-14"));
    assert_eq!(["A", "B"].map(|name| tags.partial().tag(name).is_some()), [true, false]);
}

#[test]
fn games_are_whole_wherever_the_window_moves() {
    let game = format!("[Event \"é\"] 11-15 {{{}}} 23-19 *\n", "é".repeat(20_000));
    let expected: Record = game.parse().unwrap();
    let collection = game.repeat(60);
    assert_eq!(
        Reader::from_text(&collection).filter(|game| game.as_ref().ok() == Some(&expected)).count(),
        60
    );
}

#[test]
#[ignore = "slow"]
fn floods_end_and_the_next_game_is_read() {
    for flood in [
        "a",
        "1",
        "(",
        "{",
        "[",
        ")",
        "(9-14 ",
        "$1",
        "1-",
        "1.",
        "[A \"",
        "{{}",
        "/FEN",
        "\u{200f}",
        "١",
        "{\n[A \"b\"]",
        "%",
        " ",
    ] {
        let text = format!("[Event \"a\"] 9-14 {}{NEXT}", flood.repeat(20 * MIB / flood.len()));
        let last = Reader::from_text(&text).last().unwrap().unwrap();
        assert_eq!(last.tag("Event"), Some("next"), "{flood}");
    }
}

#[test]
#[ignore = "slow"]
fn random_bytes_hold_no_game_of_any_length() {
    struct Noise(SeededRandom);

    impl Read for Noise {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            buffer.fill_with(|| self.0.below(256) as u8);
            Ok(buffer.len())
        }
    }

    let games = Reader::new(Noise(SeededRandom::new(1)).take(20 * MIB as u64));
    assert!(games.flatten().all(|record| record.moves().len() < 3));
}

#[test]
fn raised_limits_read_whatever_was_written() {
    let mut long = read("9-14");
    (0..17).for_each(|n| long.set_tag(&format!("T{n}"), &"a".repeat(1 << 16)).unwrap());
    let mut annotated = read("9-14");
    (0..50_001).for_each(|_| annotated.annotate(1, Note::Glyph(1)).unwrap());
    for record in [long, annotated] {
        let text = record.to_string();
        assert!(matches!(
            refuse(&text).kind(),
            Kind::Flaw(Flaw::TooLarge) | Kind::Flaw(Flaw::TooManyNotes)
        ));
        let reader = Reader::from_text(&text).with_max_bytes(usize::MAX).with_max_notes(usize::MAX);
        assert!(reader.into_record().unwrap() == record);
    }
    let lowered = Reader::from_text("9-14 {a long remark} * 10-14").with_max_bytes(10);
    assert_eq!(lowered.map(|game| game.is_ok()).collect::<Vec<_>>(), [false, true]);
}
