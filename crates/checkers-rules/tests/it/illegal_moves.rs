//! Each reason for which a move is refused, and its message.

use checkers_rules::IllegalMove::{self, *};
use checkers_rules::Position;

use crate::common::{forced, huffing, mv, square, squares};

#[track_caller]
fn assert_refused(position: Position, text: &str, reason: IllegalMove, message: &str) {
    assert_eq!(position.check(mv(text)), Err(reason));
    assert_eq!(reason.to_string(), message);
}

#[test]
fn the_wrong_piece() {
    let start = Position::default();
    assert_refused(start, "14-18", NoPiece(square(14)), "there is no piece on 14");
    assert_refused(start, "22-18", NotYourPiece(square(22)), "the piece on 22 is the opponent's");
    assert_refused(forced("B:W:B18"), "18-22", GameOver, "the game is over");
    assert_refused(forced("B:W9,14:B5"), "h9", GameOver, "the game is over");
}

#[test]
fn the_wrong_way() {
    let backward = "the man on 18 cannot move backward";
    assert_refused(forced("B:W14:B18"), "18-15", ManMovesBackward(square(18)), backward);
    assert_refused(forced("B:W14:B18"), "18x9", ManMovesBackward(square(18)), backward);
    assert_refused(forced("W:W18:B14,15,7"), "18-22", ManMovesBackward(square(18)), backward);
    assert_refused(forced("W:W18:B14,15,16"), "18x11x20", ManMovesBackward(square(18)), backward);
    assert_refused(forced("B:W6,9:B2"), "2-6", Occupied(square(6)), "square 6 is occupied");
    assert_refused(forced("B:W6,9:B2"), "2x9", Occupied(square(9)), "square 9 is occupied");
    let nothing = "there is no opponent's piece on 7 to jump";
    assert_refused(forced("B:W30:B2"), "2x11", NothingToJump(square(7)), nothing);
    assert_refused(forced("B:W30:B2,7"), "2x11", NothingToJump(square(7)), nothing);
}

#[test]
fn a_capture_cut_short_or_drawn_out() {
    let unfinished = CaptureUnfinished { at: square(9), next: square(18) };
    assert_refused(forced("B:W6,14:B2"), "2x9", unfinished, "the capture must go on from 9 to 18");
    let crowned = "the man is crowned on 31, and that ends the move";
    assert_refused(forced("B:W26,27:B22"), "22x31x24", CrowningEndsMove(square(31)), crowned);
    let crowned = "the man is crowned on 2, and that ends the move";
    assert_refused(forced("W:W11:B6,7"), "11x2x9", CrowningEndsMove(square(2)), crowned);
}

#[test]
fn a_forced_capture_is_named_with_the_same_piece_if_it_has_one() {
    let forced_capture = CaptureForced(mv("10x19"));
    assert_refused(forced("B:W15,30:B1,10"), "1-5", forced_capture, "a capture is forced: 10x19");
    let two_capturers = forced("B:W15,30:B10,11");
    assert_eq!(two_capturers.check(mv("10-14")), Err(forced_capture));
    assert_eq!(two_capturers.check(mv("11-16")), Err(CaptureForced(mv("11x18"))));
}

#[test]
fn huffs() {
    let (due, huffable) = (huffing("W:W15,30:B1,10,16:X10,16"), squares(&[10, 16]));
    let first = "a capture was declined, so huff a piece first: one of 10,16";
    assert_refused(due, "15x6", HuffDue(huffable), first);
    let innocent = "1 cannot be huffed: only a piece that could have captured can, one of 10,16";
    assert_refused(due, "h1", NotHuffable { square: square(1), huffable }, innocent);
    assert_refused(huffing("W:W15:B1"), "h1", NoHuffDue, "there is no piece to huff");
    assert_refused(forced("W:W15:B1"), "h1", NoHuffDue, "there is no piece to huff");
}
