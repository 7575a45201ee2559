//! Cards, sets of cards and cells.

use jackaroo_rules::{Card, CardSet, Cell, Rank, Suit};

use crate::common::{cards, cell};

#[test]
fn the_deck_is_in_the_order_of_rank_and_suit() {
    let mut deck = CardSet::ALL.iter();
    for (value, (rank, rank_letter)) in
        (1..).zip(Rank::ALL.into_iter().zip("A23456789TJQK".chars()))
    {
        for (suit, letter) in Suit::ALL.into_iter().zip("SHDC".chars()) {
            let (card, text) = (Card::new(rank, suit), format!("{rank_letter}{letter}"));
            assert_eq!((card.rank(), card.suit(), rank.value()), (rank, suit, value));
            assert_eq!((text.parse(), format!("{card:?}")), (Ok(card), text));
            assert_eq!((deck.next(), suit.is_red()), (Some(card), "HD".contains(letter)));
        }
    }
    assert_eq!(deck.next(), None);
}

#[test]
fn cards_are_read_leniently() {
    assert_eq!(cards(" k♣, 10h a♠\u{fe0f}2♦q♥ ").to_string(), "AS2DTHQHKC");
    assert_eq!((cards("-"), cards("*")), (CardSet::EMPTY, CardSet::ALL));
    for text in ["", "A", "1S", "AX", "ASK", "é♠"] {
        let advice = "write a rank of A23456789TJQK, then a suit of SHDC";
        let message = format!("`{text}` is not a card: {advice}");
        assert_eq!(text.parse::<Card>().unwrap_err().to_string(), message);
        assert!(text.parse::<CardSet>().is_err());
    }
}

#[test]
fn sets_behave_as_sets() {
    let (left, right) = (cards("AS7HKC"), cards("7H9D"));
    let results = [left & right, left | right, left ^ right, left - right];
    assert_eq!(results, ["7H", "AS7H9DKC", "AS9DKC", "ASKC"].map(cards));
    assert_eq!(format!("{left} {left:#} {left:?}"), "AS7HKC AS 7H KC {AS, 7H, KC}");
    assert_eq!(format!("{} {:#}", CardSet::ALL, CardSet::EMPTY), "* -");
    assert_eq!(((!left).len(), left.iter().size_hint()), (49, (3, Some(3))));

    let (mut set, card) = (right, "7H".parse().unwrap());
    set.insert(card);
    assert_eq!(set, right);
    set.remove(card);
    set.remove(card);
    assert_eq!((set, set.contains(card)), (cards("9D"), false));
}

#[test]
fn cells_are_on_the_track_or_safe() {
    for number in 0..=u8::MAX {
        let (track, safe) = (Cell::track(number), Cell::safe(number));
        assert_eq!(
            (number.to_string().parse().ok(), format!("S{number}").parse().ok()),
            (track, safe)
        );
        let numbers = |cell: Cell| (cell.track_number(), cell.safe_number(), cell.is_safe());
        assert_eq!(track.map(numbers), (number < 100).then_some((Some(number), None, false)));
        assert_eq!(
            safe.map(numbers),
            matches!(number, 1..=4).then_some((None, Some(number), true))
        );
    }
    assert_eq!(format!("{:>3}{:>3} {:?}", cell("7"), cell("s2"), cell("s4")), "  7 s2 s4");
    assert_eq!(" +5 ".parse::<Cell>().unwrap_err().text().as_str(), "+5");
}

#[test]
fn a_set_iterates_from_both_ends() {
    let set = crate::common::cards("AS7HKC");
    assert_eq!(Vec::from_iter(set.iter().rev().map(|card| card.to_string())), ["KC", "7H", "AS"]);
    let mut cards = set.iter();
    assert_eq!((cards.next_back(), cards.next()), ("KC".parse().ok(), "AS".parse().ok()));
    assert_eq!((cards.len(), cards.next_back(), cards.next()), (1, "7H".parse().ok(), None));
}
