//! The generator, the explanations and the clicks, against the plain reference.

use std::collections::{BTreeMap, BTreeSet};

use draughts_rules::{
    Color, GameState, IllegalMove, MoveTextError, Piece, Position, SeededRandom, Setup, Square,
    SquareSet, Variant,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::reference::{Cell, State};

/// A few pieces to move, half of them kings, among many of the opponent's.
fn crowded() -> impl Strategy<Value = Position> {
    let army = |most| prop::collection::vec((any::<Index>(), any::<bool>()), 1..=most);
    let parts = (select(Variant::ALL), select(&Color::ALL[..]), army(6), army(24), 0..=3_u8);
    parts.prop_map(|(variant, side, ours, theirs, steps)| {
        let (board, mut setup) = (variant.board(), Setup::default());
        let squares: Vec<Square> = board.squares().iter().collect();
        for (color, army) in [(!side, theirs), (side, ours)] {
            let far_row = if color == Color::White { 0 } else { board.size() - 1 };
            for (at, is_king) in army.into_iter().take(variant.men_per_side()) {
                let square = *at.get(&squares);
                let is_king = is_king || square.row() == far_row;
                setup.put(square, if is_king { Piece::King(color) } else { Piece::Man(color) });
            }
        }
        for color in Color::ALL.into_iter().filter(|_| variant == Variant::Frisian) {
            let king = squares.iter().find(|&&on| setup.piece_at(on) == Some(Piece::King(color)));
            king.into_iter().for_each(|&on| _ = setup.set_king_steps(on, steps));
        }
        setup.set_side_to_move(side).build(variant.into()).unwrap()
    })
}

fn text(path: &[Square]) -> String {
    path.iter().map(Square::to_string).collect::<Vec<_>>().join("-")
}

/// Compares all that `position` says with the reference, unless that has too many paths to follow.
fn compare(position: &Position) {
    let state = State::of(position);
    let Some(paths) = state.paths() else { return };
    let square =
        |&(row, column): &Cell| position.board().square_at(row as u8, column as u8).unwrap();
    let moves = position.legal_moves();

    let (mut results, mut next_squares) = (BTreeMap::new(), BTreeMap::<_, SquareSet>::new());
    let mut legal_paths = BTreeSet::new();
    for path in &paths {
        let squares: Vec<Square> = path.cells.iter().map(square).collect();
        let mv = position.move_with_path(&squares).unwrap_or_else(|| panic!("{squares:?}"));
        assert_eq!(position.parse_move(&text(&squares)), Ok(mv));
        assert_eq!(mv.captured(), path.victims.iter().map(square).collect());
        let mut after = *position;
        after.play(mv).unwrap();
        assert_eq!(State::of(&after), state.after(path), "{mv}");
        assert_eq!(*results.entry((mv.from(), mv.to(), after.to_string())).or_insert(mv), mv);
        for length in 0..=squares.len() {
            let next = next_squares.entry(squares[..length].to_vec()).or_default();
            next.extend(squares.get(length).copied());
        }
        legal_paths.insert(squares);
    }
    let sorted = |mut moves: Vec<_>| (moves.sort(), moves).1;
    assert_eq!(sorted(moves.to_vec()), sorted(results.into_values().collect()));
    assert!(moves.iter().all(|mv| legal_paths.contains(&mv.path().collect::<Vec<_>>())));
    assert_eq!(position.count_moves(), moves.len());
    assert_eq!(position.ending().is_some(), moves.is_empty());
    assert_eq!(position.must_capture(), moves.iter().any(|mv| mv.is_capture()));

    let mut successors = Vec::new();
    position.for_each_successor(|next| successors.push(next.to_string()));
    let played = moves.iter().map(|&mv| {
        let mut next = *position;
        next.play_unchecked(mv);
        next.to_string()
    });
    assert_eq!(successors, played.collect::<Vec<_>>());

    for (clicked, &expected) in next_squares.iter().take(12) {
        assert_eq!(position.next_squares(clicked), expected, "after {clicked:?}");
        for next in position.board().squares() - expected {
            assert_is_explained(position, &[clicked, &[next][..]].concat());
        }
    }
}

/// `path` starts no legal path.
fn assert_is_explained(position: &Position, path: &[Square]) {
    assert_eq!(position.move_with_path(path), None, "{path:?}");
    match (path, position.parse_move(&text(path))) {
        (&[first], _) => assert!(position.check_piece(first).is_err()),
        (&[from, to], Ok(mv)) => assert!(mv.path().len() > 2 && (mv.from(), mv.to()) == (from, to)),
        (_, Ok(mv)) => panic!("{path:?} was read as {mv}"),
        (_, Err(why)) => {
            assert_ne!(why, MoveTextError::Illegal(IllegalMove::WrongPosition), "{path:?}")
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1_200, ..ProptestConfig::default() })]

    #[test]
    fn crowded_positions_agree(position in crowded()) {
        compare(&position);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 30_000, ..ProptestConfig::default() })]

    #[test]
    #[ignore = "slow: run it in a release build"]
    fn many_more_crowded_positions_agree(position in crowded()) {
        compare(&position);
    }
}

#[test]
fn a_random_game_of_each_kind_agrees() {
    let mut random = SeededRandom::new(1);
    for &variant in Variant::ALL {
        let mut game = draughts_rules::Game::new(variant.into());
        while let Some(mv) = game.random_move(&mut random).filter(|_| game.ply() < 150) {
            game.play(mv).unwrap();
            if game.ply() % 3 == 0 {
                compare(game.position());
            }
        }
    }
}
