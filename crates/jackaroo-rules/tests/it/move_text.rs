//! Moves as text, and their parts.

use jackaroo_rules::{Action, Card, GameState, Move};

use crate::common::{cell, holding, mv};
use crate::compare::candidates;

#[test]
fn every_move_reads_back_from_its_text_and_its_parts() {
    let any_card: Card = "KC".parse().unwrap();
    for mv in candidates(&holding("2n", "75/12", "7DJC")) {
        assert_eq!((mv.to_string().parse(), format!("{mv:?}")), (Ok(mv), mv.to_string()));
        assert_eq!(Move::new(mv.card().unwrap_or(any_card), mv.action()), Some(mv));
    }
    assert_eq!((Move::FOLD.card(), Move::FOLD.action()), (None, Action::Fold));
    let split = Action::Split { first: cell("20"), steps: 2, second: cell("s1") };
    assert_eq!(mv("7D 20+2,s1+5").action(), split);
    assert_eq!(format!("{:<9}|", mv("AS out")), "AS out   |");
}

#[test]
fn steps_are_in_range() {
    let (card, from) = ("7S".parse().unwrap(), cell("5"));
    let accepted = |action: &dyn Fn(u8) -> Action| -> Vec<u8> {
        (0..=u8::MAX).filter(|&steps| Move::new(card, action(steps)).is_some()).collect()
    };
    assert_eq!(accepted(&|steps| Action::Forward { from, steps }), Vec::from_iter(1..=13));
    assert_eq!(accepted(&|steps| Action::Backward { from, steps }), Vec::from_iter(1..=13));
    let split = |steps| Action::Split { first: from, steps, second: from };
    assert_eq!(accepted(&split), Vec::from_iter(1..=6));
}

#[test]
fn other_spellings() {
    for (text, written) in [
        (" 10h  BURN ", "TH burn"),
        ("asout", "AS out"),
        ("9♠\u{fe0f} Discard", "9S discard"),
        ("7d 20 + 2 , S1 + 5", "7D 20+2,s1+5"),
        ("4♥ 00−4", "4H 0-4"),
        ("jc 3 ~ 40", "JC 3~40"),
        ("Fold ", "fold"),
    ] {
        assert_eq!(mv(text).to_string(), written);
    }
}

#[test]
fn texts_that_are_no_move() {
    let refusal = |text: &str| text.parse::<Move>().unwrap_err().to_string();
    for text in ["", "out", "1S out", "A out", "é"] {
        let advice = "start with a card's rank and suit, as in `AS out` or `TH 0+10`";
        assert_eq!(refusal(text), format!("`{text}` is not a move: {advice}"));
    }
    for action in ["", "fold", "5", "5+", "5++1", "5+999", "5-2,9-5"] {
        let advice = "write out, 0+11, 0-4, 20+2,3+5, 3~40, burn or discard";
        let message = format!("`{action}` is not a use of a card: {advice}");
        assert_eq!(refusal(&format!("7S {action}")), message);
    }
    let no_cell = "there is no cell `s5`: a cell is a number on the track, or s1 to s4";
    assert_eq!(refusal("2S s5+2"), no_cell);
    for text in ["2S 5+0", "KS 5+14", "4S 5-0"] {
        assert_eq!(refusal(text), "a marble moves 1 to 13 steps");
    }
    for text in ["7S 5+2,9+4", "7S 5+0,9+7", "7S 5+7,9+0", "7S 5+8,9+255"] {
        let message = "the two parts of a split take at least one step each, and seven together";
        assert_eq!(refusal(text), message);
    }
}

#[test]
fn a_moves_identity_ignores_a_suit_that_does_not_matter() {
    let identities = |table| {
        let position = holding(table, "-/-", "2S");
        let game = jackaroo_rules::Game::from_position(position);
        ["3D 5+3", "JD discard", "JC discard", "fold"].map(mv).map(|mv| {
            assert_eq!(game.move_identity(mv), position.move_identity(mv));
            position.move_identity(mv).to_string()
        })
    };
    assert_eq!(identities("2n"), ["3S 5+3", "JS discard", "JS discard", "fold"]);
    assert_eq!(identities("2n+red-jack"), ["3S 5+3", "JH discard", "JS discard", "fold"]);
}

#[test]
fn moves_are_ordered_by_card_and_then_by_action() {
    let sorted =
        ["fold", "AS out", "AS 3+11", "AS 20+1", "AS s1+1", "AS discard", "AH out", "2S 0+2"];
    assert!(sorted.map(crate::common::mv).is_sorted_by(|one, next| one < next));
}
