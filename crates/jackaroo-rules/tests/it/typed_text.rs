//! Text as people paste it, the limit on its size, and widths.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use jackaroo_rules::{
    Card, CardSet, Cell, Deal, Ending, HouseRule, Move, ParsePositionError, Position, Rules,
};

use crate::common::{cards, mv, position};

/// `text` in Arabic-Indic and in Persian digits, with the Arabic comma, and marks everywhere.
fn assert_reads_as_typed<T: FromStr<Err: Debug> + PartialEq + Debug>(text: &str) {
    for (zero, mark) in
        [('٠', "\u{200f}"), ('۰', "\u{2066}\u{61c}\u{2069}"), ('٠', ""), ('0', "\u{202b}")]
    {
        let retyped = |letter: char| match letter {
            '0'..='9' => char::from_u32(zero as u32 + letter.to_digit(10).unwrap()).unwrap().into(),
            ',' => "،".into(),
            '♠' | '♥' => format!("{letter}\u{fe0e}"),
            '♦' | '♣' => format!("{letter}\u{fe0f}"),
            _ => String::from(letter),
        };
        let typed: String = text.chars().map(|letter| retyped(letter) + mark).collect();
        assert_eq!(typed.parse::<T>().expect(&typed), text.parse().unwrap());
    }
}

#[test]
fn every_reader_takes_arabic_digits_commas_and_marks() {
    assert_reads_as_typed::<Card>("10♥");
    assert_reads_as_typed::<CardSet>("2♠, 10♦,7C");
    assert_reads_as_typed::<Cell>("s2");
    assert_reads_as_typed::<Deal>("2♠,3♠/4♣,5♥");
    assert_reads_as_typed::<HouseRule>("deal=4-5");
    assert_reads_as_typed::<Rules>("3c+track=72+pass-own");
    assert_reads_as_typed::<Position>("2c+branch=1 0,12,s4/19 7♠K♥/10♦9♣ - 1 0");
    for text in ["7♦ 20+2,s1+5", "4♥ 10-4", "10♠ burn", "J♣ 3~40", "fold"] {
        assert_reads_as_typed::<Move>(text);
    }
}

#[test]
fn a_position_over_the_limit_is_refused_unless_the_limit_is_raised() {
    let (start, max_bytes) = (Position::default(), Position::MAX_TEXT_BYTES);
    let mut text = start.to_string();
    text += &" ".repeat(max_bytes - text.len());
    assert_eq!(text.parse(), Ok(start));
    text.push(' ');
    assert_eq!(text.parse::<Position>(), Err(ParsePositionError::TooLong { max_bytes }));
    assert_eq!(Position::parse_with_limit(&text, max_bytes + 1), Ok(start));
}

#[test]
fn every_value_honours_a_width() {
    let start = position("2n 10/13 3S/KH - 1 0");
    let effects = start.effects(mv("3S 10+3")).unwrap();
    let texts: [&dyn Display; 10] = [
        &start,
        &start.rules(),
        &start.diagram(),
        &HouseRule::Track(72),
        &HouseRule::Lap.option(),
        &cards("ASKH"),
        &"AS/KH".parse::<Deal>().unwrap(),
        &effects,
        &effects[0],
        &Ending::Abandonment,
    ];
    for text in texts {
        assert_eq!(format!("{text:*>2000}"), format!("{:*>2000}", text.to_string()));
    }
}

#[test]
fn an_error_gives_its_source_and_serialises() {
    let error = "2n 5/5 -/- * 1 -".parse::<Position>().unwrap_err();
    assert!(error.source().unwrap().is::<jackaroo_rules::SetupError>());
    #[cfg(feature = "serde")]
    assert_eq!(serde_json::to_string(&error).unwrap(), r#"{"invalid":{"cell_twice":"5"}}"#);
}
