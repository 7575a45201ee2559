//! From bytes to text.

use super::*;

const IN_1251: &[u8] = b"[White \"\xC8\xE2\xE0\xED\xEE\xE2\"]\n[Black \"\xCF\xE5\xF2\xF0\xEE\xE2\xE0\"]\n1. 11-15 *\n\n";

#[test]
fn each_game_tells_its_encoding_however_late_it_comes() {
    let plain = format!("[White \"A\"] 1. 11-15 {{{}}} *\n\n", "a".repeat(50_000)).repeat(40);
    let file = [plain.as_bytes(), IN_1251, "[White \"Zoë\"] 1. 11-15 *".as_bytes()].concat();
    let games: Vec<_> = Reader::from_bytes(&file).skip(39).map(Result::unwrap).collect();
    let found: Vec<_> =
        games.iter().map(|game| (game.tag("White").unwrap(), game.encoding())).collect();
    assert_eq!(found, [("A", "UTF-8"), ("Иванов", "windows-1251"), ("Zoë", "UTF-8")]);
}

#[test]
fn a_named_encoding_is_used_and_bytes_that_do_not_fit_it_are_an_error() {
    let named = |label| Reader::from_bytes(IN_1251).with_encoding(label).unwrap().into_record();
    assert_eq!(named("latin1").unwrap().tag("White"), Some("Èâàíîâ"));
    assert_eq!(named("utf-8").unwrap_err().code(), "malformed_text");
    assert!(Reader::from_bytes(IN_1251).with_encoding("klingon").is_err());
}

#[test]
fn utf16_needs_its_mark_or_its_name() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for text in ["[Event \"é\"] 1. 11-15 *".into(), random_game("2n", 4, 1).record().to_string()] {
        assert_eq!(read(utf16(&format!("\u{feff}{text}"))).encoding(), "UTF-16LE");
        assert_eq!(refuse(utf16(&text)).code(), "malformed_text");
        let named = Reader::new(&utf16(&text)[..]).with_encoding("utf-16le").unwrap().into_record();
        assert_eq!(named.unwrap(), read(&text));
    }
}
