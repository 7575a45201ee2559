//! Holding a position to the reference.

use std::collections::{BTreeMap, BTreeSet};

use draughts_rules::{GameState, IllegalMove, MoveTextError, Position, Square, SquareSet};

use super::{Cell, State};

fn text(path: &[Square]) -> String {
    path.iter().map(Square::to_string).collect::<Vec<_>>().join("-")
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}

/// Compares all that `position` says with the reference, unless that has too many paths to follow.
pub fn compare(position: &Position) {
    let state = State::of(position);
    let Some(paths) = state.paths(1_500) else { return };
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
    assert_eq!(sorted(moves.to_vec()), sorted(results.into_values().collect()));
    assert!(moves.iter().all(|mv| legal_paths.contains(&mv.path().collect::<Vec<_>>())));
    assert_eq!(position.count_moves(), moves.len());
    assert_eq!(position.ending().is_some(), moves.is_empty());
    assert_eq!(
        position.can_capture(position.side_to_move()),
        moves.iter().any(|mv| mv.is_capture())
    );

    let mut successors = Vec::new();
    position.for_each_successor(|next| successors.push(next.to_string()));
    let played = moves.iter().map(|&mv| {
        let mut next = *position;
        next.play_unchecked(mv);
        next.to_string()
    });
    assert_eq!(sorted(successors), sorted(played.collect()));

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
