//! Building a move one click at a time.

use checkers_rules::{Game, IllegalMove, Move, Position, Square, SquareSet};

use crate::common::{forced, huffing, mv, squares};

/// Every move that some run of offered clicks leads to.
fn clicked_out(position: &Position, path: &[Square]) -> Vec<Move> {
    let next = position.next_squares(path);
    let whole = position.move_with_path(path);
    assert_eq!(whole.is_some(), next.is_empty(), "{position:?} {path:?}");
    let deeper = |square| clicked_out(position, &[path, &[square]].concat());
    next.into_iter().flat_map(deeper).chain(whole).collect()
}

#[test]
fn the_offered_clicks_lead_to_each_legal_move_once() {
    for position in [
        Position::default(),
        forced("B:W6,7,14,15,16:BK11"),
        forced("B:W9,10,11,17,18,19,25,26,27:BK29,K30,K31,K32"),
        huffing("B:W15,30:B1,10"),
        huffing("W:W15,30:B1,10,16:X10,16"),
    ] {
        let (clicked, moves) = (clicked_out(&position, &[]), position.legal_moves());
        assert!(clicked.len() == moves.len() && moves.iter().all(|mv| clicked.contains(mv)));
        assert_eq!(
            position.legal_moves().movable_pieces(),
            moves.iter().map(|mv| mv.from()).collect()
        );
        let accepted = Square::ALL.into_iter().filter(|&at| position.check_piece(at).is_ok());
        assert_eq!(moves.movable_pieces(), accepted.collect());
    }
}

#[test]
fn a_path_that_starts_no_legal_move_offers_nothing() {
    let position = forced("B:W6,7,14,15:B2,4");
    assert_eq!(position.next_squares(&squares::<Vec<_>>(&[2])), squares(&[9, 11]));
    assert_eq!(position.move_with_path(&squares::<Vec<_>>(&[2, 11, 18])), Some(mv("2x11x18")));
    for path in [&[4][..], &[9], &[2, 18], &[4, 8], &[2, 9, 18, 27]].map(squares::<Vec<_>>) {
        assert_eq!(position.next_squares(&path), SquareSet::EMPTY);
        assert_eq!(position.move_with_path(&path), None);
    }
}

#[test]
fn a_refused_first_click_has_a_reason() {
    for (position, square, reason) in [
        (Position::default(), "16", "there is no piece on 16"),
        (Position::default(), "21", "the piece on 21 is the opponent's"),
        (Position::default(), "1", "the piece on 1 is blocked"),
        (forced("B:W6,14:B2,4"), "4", "a capture is forced: 2x9x18"),
        (huffing("B:W14:B1,5,6,9"), "1", "the piece on 1 is blocked"),
        (huffing("W:W15,30:B1,14:X14"), "15", "15 cannot be huffed"),
        (forced("W:W:B18"), "18", "the game is over"),
    ] {
        let refusal = Game::from_position(position).check_piece(square.parse().unwrap());
        assert!(refusal.unwrap_err().to_string().starts_with(reason), "{refusal:?}");
        let refusal = position.check_path(&[square.parse().unwrap()]);
        assert!(refusal.unwrap_err().to_string().starts_with(reason), "{position:?}");
    }
    let mut abandoned = Game::default();
    abandoned.abandon().unwrap();
    assert_eq!(abandoned.check_piece("11".parse().unwrap()), Err(IllegalMove::GameOver));
}

#[test]
fn a_path_is_refused_unless_its_last_click_was_offered() {
    for position in [Position::default(), forced("B:W6,7,14,15,16:BK11"), forced("B:W6,14:B2,4")] {
        assert_eq!(position.check_path(&[]), Ok(()));
        let mut paths = vec![vec![]];
        while let Some(path) = paths.pop() {
            for square in Square::ALL {
                let longer = [&path[..], &[square]].concat();
                let offered = position.next_squares(&path).contains(square);
                assert_eq!(position.check_path(&longer).is_ok(), offered, "{longer:?}");
                paths.extend(offered.then_some(longer));
            }
        }
    }
}
