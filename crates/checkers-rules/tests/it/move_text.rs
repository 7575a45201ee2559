//! Moves as text, with a position and without.

use checkers_rules::{IllegalMove, Move, MoveTextError, ParseMoveError, Position};

use crate::common::{forced, huffing, mv, square, squares};
use crate::compare::EVERY_MOVE;

#[test]
fn every_move_reads_back_from_its_text() {
    for &mv in EVERY_MOVE.iter() {
        let (text, path) = (mv.to_string(), mv.path().collect::<Vec<_>>());
        assert_eq!((text.parse(), format!("{mv:?}")), (Ok(mv), text.clone()));
        assert_eq!((mv.from(), mv.to()), (path[0], path[path.len() - 1]));
        assert_eq!((mv.is_huff(), mv.is_capture()), (text.contains('h'), text.contains('x')));
    }
    assert_eq!(EVERY_MOVE.iter().filter(|mv| mv.captured().is_empty()).count(), 2 * 49);
    assert_eq!(format!("{:<8}|{:>5}", mv("2x9x18"), mv("h14")), "2x9x18  |  h14");
}

#[test]
fn other_spellings() {
    let steps = ["11x15", "11:15", "11X15", " 11 - 15 ", "11 15", "011-015", "11–15", "11×15"];
    for text in steps.into_iter().chain(["c3-d4", "C3D4", "c3:15", "\u{feff}11-15"]) {
        assert_eq!(text.parse(), Ok(mv("11-15")), "{text}");
    }
    assert_eq!(mv("2-9-18").to_string(), "2x9x18");
    assert_eq!(mv("h8-g7").to_string(), "29-25");
    for huff in ["h8", "H 8", "hb2"] {
        assert_eq!(mv(huff), Move::huff(square(8)), "{huff}");
    }
}

#[test]
fn texts_that_are_no_move() {
    let unreadable = |text| format!("`{text}` is not a move: write one as 11-15, 2x9x18 or h14");
    for text in ["", "11-", "-15", "11--15", "11-15!", "move", "1 2 3 4 5 6 7 8 9 1 2"] {
        let error = text.parse::<Move>().unwrap_err();
        assert!(matches!(error, ParseMoveError::Unreadable(_)), "{text}: {error}");
        assert!(text.len() > 20 || error.to_string() == unreadable(text), "{error}");
    }
    for (text, message) in [
        ("11", "a move needs at least two squares, as in 11-15"),
        ("11-33", "there is no square `33`: squares are 1 to 32, or the dark ones of a1 to h8"),
        ("2x18", "2 to 18 is neither a step nor a jump"),
        ("9-10", "9 to 10 is neither a step nor a jump"),
        ("2x9x14", "9 to 14 is not a jump"),
        ("2-6-9", "2 to 6 is not a jump"),
        ("2x9x2", "the piece on 6 cannot be jumped twice"),
    ] {
        assert_eq!(text.parse::<Move>().unwrap_err().to_string(), message);
    }
    assert_eq!(Move::from_path(&[]), Err(ParseMoveError::TooShort));
    assert_eq!(Move::from_path(&squares::<Vec<_>>(&[2, 9, 18])), Ok(mv("2x9x18")));
}

#[test]
fn two_squares_are_a_whole_path_or_else_a_captures_ends() {
    assert_eq!(forced("B:W6,14:B2").parse_move("2-18"), Ok(mv("2x9x18")));
    assert_eq!(forced("B:W6,7,14,15,16:BK11").parse_move("11x20"), Ok(mv("11x20")));
    // 2 and 11 are one jump apart too, but there is nothing to jump between them.
    assert_eq!(forced("B:W6,14,15:BK2").parse_move("2x11"), Ok(mv("2x9x18x11")));
    assert_eq!(huffing("W:W15:B14:X14").parse_move("h14"), Ok(mv("h14")));
}

#[test]
fn ends_that_two_captures_share_list_both() {
    let error = forced("B:W6,7,14,15:B2").parse_move("2x18").unwrap_err();
    let MoveTextError::Ambiguous(ambiguous) = error else { panic!("{error:?}") };
    let moves: Vec<Move> = ambiguous.moves().collect();
    assert!(moves.len() == 2 && moves.contains(&mv("2x9x18")) && moves.contains(&mv("2x11x18")));
    let message = format!("2x18 is ambiguous: it may be {} or {}", moves[0], moves[1]);
    assert_eq!(error.to_string(), message);
}

#[test]
fn a_text_that_fits_no_legal_move_changes_nothing() {
    for (text, message) in [
        ("11-19", "no legal move goes from 11 to 19"),
        ("14-30", "there is no piece on 14"),
        ("1-5", "square 5 is occupied"),
        ("11-15-19", "11 to 15 is not a jump"),
        ("h21", "there is no piece to huff"),
    ] {
        let mut position = Position::default();
        assert_eq!(position.play_text(text).unwrap_err().to_string(), message);
        assert_eq!(position, Position::default());
    }
    let step_for_ends = forced("B:W15,30:B1,10").parse_move("1x5");
    assert_eq!(step_for_ends, Err(IllegalMove::CaptureForced(mv("10x19")).into()));
}
