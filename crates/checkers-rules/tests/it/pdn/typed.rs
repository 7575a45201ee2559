//! Digits, marks and encodings from outside ASCII.

use checkers_rules::Position;

use super::*;

const GAME: &str = "[GameType \"21,B,8,8,N1,0\"]\n[FEN \"B:W22,23,30:B1,11\"]\n[Result \"1/2-1/2\"]\n\n\
    1. 11-15! $14 ( 1. 11-16 ) 1... 22-18 , 2. 15x22 1/2-1/2\n\n1. 9-14 *";

#[test]
fn arabic_and_persian_digits_and_commas_are_read() {
    for zero in ['٠', '۰'] {
        let eastern = |letter: char| match letter.to_digit(10) {
            Some(digit) => char::from_u32(u32::from(zero) + digit).unwrap(),
            None if letter == ',' => '،',
            None => letter,
        };
        let [found, meant] = [GAME.chars().map(eastern).collect(), GAME.to_owned()].map(|text| {
            let seen =
                |game: Record| (movetext(&game), *game.start(), game.outcome(), warnings(&game));
            read_all(text).into_iter().map(|game| seen(game.unwrap())).collect::<Vec<_>>()
        });
        assert_eq!(found, meant);
    }
}

#[test]
fn an_invisible_mark_changes_nothing_wherever_it_stands() {
    let seen = |text: &str| -> Vec<_> {
        let games =
            Reader::from_text(text).map(|game| game.unwrap_or_else(|e| panic!("{e}: {text:?}")));
        games
            .map(|game| (movetext(&game), *game.start(), game.outcome(), warnings(&game)))
            .collect()
    };
    let meant = seen(GAME);
    for mark in ['\u{200f}', '\u{61c}', '\u{2067}'] {
        for at in 0..=GAME.len() {
            let text = format!("{}{mark}{}", &GAME[..at], &GAME[at..]);
            assert_eq!(seen(&text), meant, "{text:?}");
        }
    }
}

#[test]
fn tag_values_and_comments_keep_their_characters() {
    let text = "\u{200f}الجولة ٣، ♥\u{fe0f}–\u{200e}";
    let record = read(format!("[Event \"{text}\"] ١١-١٥ {{{text}}}"));
    assert_eq!(
        (record.tag("Event"), record.main_line().notes(1)),
        (Some(text), &[comment(text)][..])
    );
}

#[test]
fn a_move_reads_alike_in_a_file_and_alone() {
    for text in ["11‐15", "11‑15", "11х15", "١١-١٥", "\u{2066}11\u{2069}-15", "011-015", "c3d4"]
    {
        assert_eq!(read(text).moves().next(), Some(Position::default().parse_move(text).unwrap()));
        assert_eq!(text.parse().ok(), read("11-15").moves().next());
    }
}

const CYRILLIC: &[u8] = b"9-14 *\n[Black \"\xC8\xE2\xE0\xED\"] 10-14 {\xE4\xE0} *\n11-15";

#[test]
fn each_game_tells_whether_it_was_utf8() {
    let found: Vec<_> =
        Reader::new(CYRILLIC).map(|game| game.unwrap().encoding() == "UTF-8").collect();
    assert_eq!(found, [true, false, true]);
}

#[test]
#[cfg(feature = "encodings")]
fn an_encoding_is_named_by_its_label() {
    let record =
        Reader::new(CYRILLIC).with_encoding("windows-1251").unwrap().nth(1).unwrap().unwrap();
    assert_eq!((record.tag("Black"), warnings(&record)), (Some("Иван"), vec![]));
    let text = Reader::from_text("[Black \"é\"]").with_encoding("koi8-r").unwrap();
    assert_eq!(text.into_record().unwrap().tag("Black"), Some("é"));
    let unknown = Reader::new(CYRILLIC).with_encoding("klingon").unwrap_err();
    assert!(unknown.to_string().starts_with("`klingon` is not the label"));
}

#[test]
fn a_text_is_not_taken_for_utf16() {
    assert_eq!(moves(&"\n\0\n\0 9-14\r".parse().unwrap()), "9-14");
}
