//! Each reason for refusing a move.

use draughts_rules::{Color, Game, IllegalMove, PlayAsError};

use crate::common::{position, squares};

#[test]
fn each_refusal_names_its_cause_and_changes_nothing() {
    for (rules, fen, text, message) in [
        ("international", "W:W:B1", "32-28", "the game is over"),
        ("international", "start", "28-23", "there is no piece on 28"),
        ("international", "start", "19-23", "the piece on 19 is the opponent's"),
        ("international", "W:W28:B1", "28-32", "the man on 28 cannot move backward"),
        ("international", "start", "32-22", "32 to 22 is neither a step nor a jump for this piece"),
        ("frisian", "start", "32-22", "32 to 22 is neither a step nor a jump for this piece"),
        ("international", "start", "37-32", "square 32 is occupied"),
        ("international", "start", "37-28", "the piece on 32 is in the way"),
        ("russian", "W:WKa1:Bc3,d4", "a1:e5", "the piece on d4 is in the way"),
        (
            "international",
            "start",
            "32-23",
            "there is no opponent's piece to jump between 32 and 23",
        ),
        (
            "brazilian",
            "W:WKa1:Bc3,f4,f2,b4",
            "a1xe5xg3xe1xa5",
            "the piece on c3 cannot be jumped twice",
        ),
        ("turkish", "W:WKc1:BKb1,Kg1", "c1xa1xh1", "a capture cannot turn straight back on a1"),
        ("italian", "W:W22:BK18", "22x13", "a man cannot take the king on 18"),
        (
            "czech",
            "W:Wb6:Bc7,e7",
            "b6xd8xf6",
            "the man that reaches d8 is not a king until its move has ended",
        ),
        (
            "international",
            "W:W28,50:B23,13,12",
            "50-45",
            "a capture of 3 pieces is forced: 28x19x8x17",
        ),
        (
            "international",
            "W:W28,50:B23,13,12,44",
            "50x39",
            "a capture of 3 pieces is forced: 28x19x8x17",
        ),
        ("international", "W:W28:B23,13,12", "28x7", "a capture of 3 pieces is forced: 28x19x8x17"),
        ("international", "W:W28:B23,13,12", "28x19", "the capture must go on from 19 to 8"),
        (
            "russian",
            "W:WKa1:Bc3,f4",
            "a1:d4",
            "the king must land where it can go on: on e5, and not on d4",
        ),
        ("czech", "W:Wa3,Kh4:Bb4,g3,Ke1", "a3xc5", "a capture by a king is forced: h4xf2"),
        ("italian", "W:WK29,K24:B26,K20", "29x22", "a capture of more kings is forced: 24x15"),
        (
            "italian",
            "W:WK29,K24:BK26,18,20,K12",
            "24x15x8",
            "a capture that takes a king sooner is forced: 29x22x13",
        ),
        ("frisian", "W:W33:B32,K23", "33x31", "a capture of more value is forced: 33x13"),
        (
            "frisian",
            "W:WK28,50:B1:C28=3",
            "28-23",
            "the king on 28 has made three moves in a row: move another piece first",
        ),
        ("czech", "W:Wc1:Bb2,d2,b4,d4", "c1xc5", "c1xc5 is ambiguous: it may be "),
        ("international", "start", "32", "a move needs at least two squares, as in 32-28"),
        ("international", "start", "32-51", "there is no square `51`: squares are 1 to 50"),
    ] {
        let mut tried = position(rules, fen);
        let refusal = tried.play_text(text).unwrap_err().to_string();
        assert!(refusal.starts_with(message), "{rules} {text}: {refusal}");
        assert_eq!(tried, position(rules, fen));
    }
}

#[test]
fn a_move_or_a_square_from_elsewhere_is_refused() {
    let (here, russian) = (position("international", "W:WK46:B37"), position("russian", "start"));
    let elsewhere = position("international", "W:WK46:B41").parse_move("46x5").unwrap();
    assert_eq!(here.check(elsewhere), Err(IllegalMove::WrongPosition));
    let step = russian.legal_moves()[0];
    assert_eq!(here.check(step), Err(IllegalMove::WrongBoard(step.from())));
    assert_eq!(position("czech", "start").check(step), Err(IllegalMove::WrongPosition));
    assert_eq!(here.piece_at(step.from()), None);
}

#[test]
fn a_refused_first_click_is_explained() {
    let position = position("international", "W:W28,46,41,37,50:B23");
    let reason =
        |name| position.check_piece(squares(&position, name)[0]).map_err(|it| it.to_string());
    assert_eq!(reason("28"), Ok(()));
    assert_eq!(reason("50"), Err("a capture is forced: 28x19".into()));
}

#[test]
fn the_seat_is_checked_before_the_text() {
    let mut game = Game::default();
    let refusal = game.play_text_as(Color::Black.player(), "nonsense");
    assert!(matches!(refusal, Err(PlayAsError::OutOfTurn { .. })));
    assert_eq!(game.play_text_as(Color::White.player(), "32-28").ok(), game.last_move());
    assert_eq!(game.ply(), 1);
}

#[test]
fn a_forced_capture_is_shown_with_the_piece_that_was_moved() {
    let position = position("international", "W:W28,50:B23,44");
    for (step, capture) in [("28-22", "28x19"), ("50-45", "50x39")] {
        let refusal = position.parse_move(step).unwrap_err().to_string();
        assert_eq!(refusal, format!("a capture is forced: {capture}"));
    }
}
