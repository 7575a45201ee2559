//! One position for each point of the rules.

use checkers_rules::{Captures, Color, Ending, Position};

use crate::common::{forced, huffing, listed, mv, under};
use crate::compare::{assert_agrees, assert_check_agrees};

#[test]
fn forced_captures() {
    let cases = [
        ("B:W6,14:B2", "2x9x18", "a multi-jump is completed"),
        ("B:W14:B18", "18-22 18-23", "a man does not capture backward"),
        ("B:W26,27:B22", "22x31", "crowning ends the move"),
        ("B:W6,8,14:B4,K18", "18x9x2 4x11", "the shorter capture may be chosen"),
        ("B:W6,7,14,15:B2", "2x11x18 2x9x18", "two paths share their ends"),
        ("B:W14,15,22,23:BK10", "10x17x26x19x10 10x19x26x17x10", "a king returns to its square"),
        ("B:W6,7,14,15,16:BK11", "11x18x9x2x11x20 11x20 11x2x9x18x11x20", "and passes over it"),
        ("B:W6,9:B2", "2-7", "no jump onto an occupied square"),
        ("B:W5:B1", "1-6", "no jump off the edge"),
        ("B:WK6:B2", "2x9", "a man captures a king"),
        ("B:W9,14:B5", "", "Black is blocked"),
        ("W:W:B18", "", "White has no pieces"),
        ("B:W:B18", "", "nor does Black play on"),
    ];
    for (fen, moves, shows) in cases {
        assert_eq!(listed(&forced(fen)), moves, "{shows}");
        assert_agrees(&forced(fen));
        assert_check_agrees(&forced(fen));
    }
}

#[test]
fn wins_on_the_board() {
    assert_eq!(forced("B:W9,14:B5").ending(), Some(Ending::Blocked(Color::Black)));
    assert_eq!(forced("W:W:B18").ending(), Some(Ending::NoPieces(Color::White)));
    assert_eq!(forced("B:W:B18").ending(), Some(Ending::NoPieces(Color::White)));
    assert_eq!(forced("W:W9,14:B5").ending(), None);
}

#[test]
fn only_forced_captures_rule_out_steps() {
    let moves = |captures| listed(&Position::from_fen("B:W15,30:B1,10", under(captures)).unwrap());
    assert_eq!(moves(Captures::Forced), "10x19");
    assert_eq!(moves(Captures::Optional), "1-5 1-6 10-14 10x19");
    assert_eq!(moves(Captures::Huffing), "1-5 1-6 10-14 10x19");
}

#[test]
fn a_declined_capture_is_huffed_and_the_same_player_moves_on() {
    for (step, pending, huff, after) in [
        ("1-5", "W:W15,30:B5,10:X10", "h10", "W:W15,30:B5"),
        ("10-14", "W:W15,30:B1,14:X14", "h14", "W:W15,30:B1"),
    ] {
        let mut position = huffing("B:W15,30:B1,10");
        position.play(mv(step)).unwrap();
        assert_eq!((position, listed(&position).as_str()), (huffing(pending), huff));
        position.play(mv(huff)).unwrap();
        assert_eq!(position, huffing(after));
    }
}

#[test]
fn the_huffer_chooses_among_the_pieces_that_could_capture() {
    let mut position = huffing("B:W15,30:B1,10,11");
    position.play(mv("11-16")).unwrap();
    assert_eq!(listed(&position), "h10 h16");
}

#[test]
fn huffing_the_last_piece_wins_even_for_a_blocked_side() {
    let mut position = huffing("B:W9,14:B5:X14");
    assert_eq!(listed(&position), "h14");
    position = huffing("W:W15:BK14:X14");
    position.play(mv("h14")).unwrap();
    assert_eq!(position.ending(), Some(Ending::NoPieces(Color::Black)));
    assert_agrees(&position);
}

#[test]
fn a_side_without_pieces_has_lost_and_cannot_huff() {
    let lost = huffing("W:W:B14:X14");
    assert_eq!(lost.ending(), Some(Ending::NoPieces(Color::White)));
    assert_agrees(&lost);
    assert_check_agrees(&lost);
}

#[test]
fn either_side_starts() {
    let white_first = Position::starting_with(<_>::default(), Color::White);
    assert_eq!(white_first, forced("W:W21-32:B1-12"));
    assert_eq!(Position::default(), forced("B:W21-32:B1-12"));
}
