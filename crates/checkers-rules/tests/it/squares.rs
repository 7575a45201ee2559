//! Squares and sets of them.

use checkers_rules::{Square, SquareSet};

use crate::common::{square, squares};

#[test]
fn squares_are_numbered_along_the_rows() {
    let grid = (0..9).flat_map(|row| (0..9).map(move |column| (row, column)));
    let dark = grid.filter_map(|(row, column)| Some((Square::at(row, column)?, row, column)));
    let expected = Square::ALL.map(|square| (square, square.row(), square.column()));
    assert_eq!(dark.collect::<Vec<_>>(), expected);
    assert!(Square::ALL.map(Square::number).into_iter().eq(1..=32));
    assert!((0..=u8::MAX).filter_map(Square::new).eq(Square::ALL));
    assert_eq!((Square::at(0, 1), Square::at(1, 0)), (Square::new(1), Square::new(5)));
    assert_eq!(Square::at(255, 254), None);
    assert_eq!(format!("{:>3}{:?}", square(7), square(12)), "  712");
}

#[test]
fn squares_have_numbers_and_algebraic_names() {
    for (text, number) in [("a1", 4), ("H8", 29), ("g1", 1), ("b8", 32), (" 07 ", 7)] {
        assert_eq!(text.parse(), Ok(square(number)));
    }
    for text in ["", "0", "33", "257", "+5", "a2", "i1", "a9", "b0", "é"] {
        assert_eq!(text.parse::<Square>().unwrap_err().text().as_str(), text);
    }
}

#[test]
fn sets_behave_as_sets() {
    let (left, right): (SquareSet, SquareSet) = (squares(&[32, 1, 14]), squares(&[14, 20]));
    let results = [left & right, left | right, left ^ right, left - right];
    assert_eq!(results.map(|set| set.to_string()), ["14", "1,14,20,32", "1,20,32", "1,32"]);
    assert_eq!(((!left).len(), format!("{left:?}").as_str()), (29, "{1, 14, 32}"));
    assert!(SquareSet::ALL.into_iter().eq(Square::ALL));
    assert_eq!(left.iter().size_hint(), (3, Some(3)));

    let mut set = SquareSet::from(square(5));
    set.insert(square(5));
    set.remove(square(6));
    assert!(set.contains(square(5)) && !set.contains(square(6)) && !set.is_empty());
    set.remove(square(5));
    assert!(set.is_empty());
}

#[test]
fn a_set_is_an_integer_in_square_order() {
    for (index, square) in Square::ALL.into_iter().enumerate() {
        assert_eq!((square.index(), SquareSet::from(square).to_bits()), (index, 1 << index));
    }
    for bits in (0..4).flat_map(|place| (0..256).map(move |byte| byte << (8 * place))) {
        let bits = bits ^ 0x1248_8421;
        let members = Square::ALL.into_iter().filter(|square| bits >> square.index() & 1 == 1);
        let set: SquareSet = members.clone().collect();
        assert_eq!((SquareSet::from_bits(bits), set.to_bits()), (set, bits));
        assert!(set.iter().rev().eq(members.rev()));
    }
}

#[test]
fn a_set_is_iterated_from_both_ends() {
    let mut left = squares::<SquareSet>(&[1, 14, 32]).iter();
    let taken = [left.next_back(), left.next(), left.next_back(), left.next(), left.next_back()];
    assert_eq!(taken, [32, 1, 14, 0, 0].map(Square::new));
}
