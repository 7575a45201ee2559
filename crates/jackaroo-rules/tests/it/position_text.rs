//! Positions as text: written strictly and read leniently.

use jackaroo_rules::{ParsePositionError, Position};

use crate::common::position;

const WRITTEN: &str = "4c+track=72 0,12,s4/18/-/60 7STH/2D9C/ASQD/4H4C - 3 0";

#[track_caller]
fn refusal(text: &str) -> String {
    text.parse::<Position>().unwrap_err().to_string()
}

#[test]
fn a_new_game() {
    assert_eq!(Position::default().to_string(), "4n -/-/-/- -/-/-/- * 3 -");
    assert_eq!(format!("{:?}", position("2c -/- -/- * 0 -")), "Position(2c -/- -/- * 0 -)");
}

#[test]
fn other_spellings() {
    for text in [
        WRITTEN,
        "4C+TRACK=72 S4,12,0/18/-/60 th7s/9c2d/qdas/4c4h - 3 0",
        "  4c + track = 72   0, 12 ,s4 / 18 / - / 060\t7S,10H / 2D9C/A♠Q♦/4H4C - 3 0\r\n",
    ] {
        assert_eq!(position(text).to_string(), WRITTEN);
    }
    assert_eq!(position("2c -/- 2S/ASKS - 1 1B").to_string(), "2c -/- 2S/ASKS - 1 1b");
}

#[test]
fn texts_that_cannot_be_read() {
    for (text, count) in [("", 0), ("2n -/- -/- * 1", 5), ("2n -/- -/- * 1 - -", 7)] {
        assert_eq!(text.parse::<Position>(), Err(ParsePositionError::FieldCount(count)));
        let fields = "(table, marbles, hands, draw pile, dealer, turn)";
        assert_eq!(refusal(text), format!("a position has 6 fields {fields}, not {count}"));
    }
    for (text, start) in [
        ("5n -/- -/- * 1 -", "a table seats 2 to 4 players"),
        ("2n+jokers -/- -/- * 1 -", "there is no house rule `jokers`"),
        ("2n -/-/- -/- * 1 -", "`-/-/-` needs one group for each of 2 players, and has 3"),
        ("2n -/- - * 1 -", "`-` needs one group for each of 2 players, and has 1"),
        ("2n 100/- -/- * 1 -", "there is no cell `100`"),
        ("2n -/- 1S/- - 1 0", "`1S` is not a card"),
        ("2n -/- -/- ASAS 1 -", "the card AS is listed twice"),
        ("2n -/- -/- * x -", "`x` is not a dealer: write a player's number"),
        ("2n -/- -/- * 1 b", "`b` is not a turn: write a player's number, with b for a burn"),
    ] {
        assert!(refusal(text).starts_with(start), "{text}: {}", refusal(text));
    }
}

#[test]
fn positions_that_cannot_arise() {
    for (text, message) in [
        ("2n -/- -/- * 2 -", "there is no player 2 at this table"),
        ("2n -/- AS/2S - 1 3", "there is no player 3 at this table"),
        ("2n 76/- -/- * 1 -", "there is no cell 76 on a track of 76 cells, numbered from 0"),
        ("2n 5/5 -/- * 1 -", "two marbles stand on 5"),
        ("2n s1,s1/- -/- * 1 -", "two marbles stand on s1"),
        ("2n -/1,2,3,4,s1 -/- * 1 -", "player 1 has more than four marbles"),
        ("2n s1,s2,s3,s4/s1,s2,s3,s4 -/- * 1 -", "two teams have won"),
        ("2n -/- AS/AS - 1 0", "the card AS is in two places"),
        ("2n -/- AS/2S * 1 0", "the card AS is in two places"),
        ("2n -/- -/2S - 1 -", "a deal is due, but player 1 still holds cards"),
        ("2n -/- -/- - 1 -", "the remaining rounds cannot deal out a draw pile of 0 cards"),
        ("2n -/- AS/2S 3S4S 1 0", "the remaining rounds cannot deal out a draw pile of 2 cards"),
        (
            "2n -/- AS/2S3S4S5S6S7S8S - 1 1",
            "player 1 holds more than the 6 cards dealt in this round",
        ),
        ("2n -/- -/2S - 1 0", "player 0 is to move, but holds no card"),
        (
            "2n -/- AS/2S - 1 1",
            "player 0's hand does not fit the turn order: its size is 1, and must be 0",
        ),
        (
            "2n -/- AS/- - 1 0",
            "player 1's hand does not fit the turn order: its size is 0, and must be 1",
        ),
        ("2n -/- -/2S - 1 1b", "a burn is due, but no card forces one in normal mode"),
        ("2c -/- AS2S3S4S5S6S/AH2H3H4H5H6H - 1 0b", "a burn is due before the round's first card"),
    ] {
        assert_eq!(refusal(text), message);
    }
}

#[test]
fn a_player_folds_only_after_a_turn() {
    assert!("2n+fold -/- AS2S3S4S5S/- - 1 0".parse::<Position>().is_ok());
    assert!("2n+fold -/- -/AS2S3S4S5S6S - 1 1".parse::<Position>().is_ok());
    assert!(refusal("2n+fold -/- AS2S3S4S5S6S/- - 1 0").contains("does not fit the turn order"));
}
