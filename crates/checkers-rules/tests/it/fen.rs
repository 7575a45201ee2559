//! FEN: written strictly and read leniently.

use checkers_rules::{Captures, Color, ParsePositionError, Position, Setup, SetupError};

use crate::common::{forced, huffing, square, under};

#[test]
fn each_list_is_written_in_order() {
    assert_eq!(forced("B:W18,24,K10:B16,12").to_string(), "B:WK10,18,24:B12,16");
    assert_eq!(huffing("W:X14,1:B14,1:W30").to_string(), "W:W30:B1,14:X1,14");
    assert_eq!(format!("{:?}", forced("W:W:B18")), "Position(W:W:B18, tournament)");
}

#[test]
fn other_spellings() {
    for fen in [
        "W:B4,11,12:WK29,K30",
        "W:WK29-30:B11-12,4",
        "W:WK29–30:B4-4,11,12,",
        "W:WK29,K30:B4,11,12.",
        " W : W K29 , K 30 : B 4, 11 - 12 ",
        "w:wk29,k30:b4,11,12",
        "W:WK029,K30:B04,11,12",
        "[FEN \"W:WK29,K30:B4,11,12\"]",
        "[ fen “W:WK29,K30:B4,11,12.” ]",
        "\"W:WK29,K30:B4,11,12\"",
        "W:WKh8,Kf8:Ba1,c3,a3",
        "W:WK29,K30:B4,11,12:H0:F1",
        "\u{feff}W:WK29,K30:B4,11,12\r\n",
    ] {
        assert_eq!(fen.parse::<Position>(), Ok(forced("W:WK29,K30:B4,11,12")), "{fen}");
    }
}

#[test]
fn refusals_name_the_cause() {
    for (fen, message) in [
        ("", "a FEN starts with the side to move, B or W, and not with ``"),
        ("R:W5:B1", "a FEN starts with the side to move, B or W, and not with `R`"),
        ("B:W5", "the FEN has no list of Black's pieces"),
        ("B:B5", "the FEN has no list of White's pieces"),
        ("B:W5:B1:W6", "the FEN has an unknown or repeated field, `W6`"),
        ("B:W5:B1:X5:X5", "the FEN has an unknown or repeated field, `X5`"),
        ("B:W5:B1:Hx", "the FEN has an unknown or repeated field, `Hx`"),
        ("B:W5:B1:7", "the FEN has an unknown or repeated field, `7`"),
        ("B:W33:B1", "there is no square `33`: squares are 1 to 32, or the dark ones of a1 to h8"),
        ("B:W5,,6:B1", "there is no square ``: squares are 1 to 32, or the dark ones of a1 to h8"),
        ("B:W5:B5", "square 5 is listed twice"),
        ("B:W5-8,7:B1", "square 7 is listed twice"),
        ("B:W5:B1:X5,5", "square 5 is listed twice"),
        ("B:W32-21:B1", "the range 32-21 runs backward"),
        ("B:W20-32:B1", "White may have 12 pieces, and the one on 32 is too many"),
        ("B:W32:B1-14", "Black may have 12 pieces, and the one on 13 is too many"),
        ("B:W4:B1", "White's man on 4 stands on its crowning row: it must be a king"),
        ("B:W5:B29", "Black's man on 29 stands on its crowning row: it must be a king"),
        ("B:W:B", "neither side has a piece"),
        ("B:W5:B1:X5", "a huff is due, but the capture rule is not huffing"),
    ] {
        assert_eq!(fen.parse::<Position>().unwrap_err().to_string(), message, "{fen}");
    }
    assert_eq!("B:W5:B5".parse::<Position>(), Err(ParsePositionError::SquareTwice(square(5))));
    let uncrowned = SetupError::UncrownedMan { color: Color::White, square: square(4) };
    assert_eq!("B:W4:B1".parse::<Position>(), Err(ParsePositionError::Invalid(uncrowned)));
}

#[test]
fn only_the_waiting_sides_pieces_are_huffable() {
    for (fen, number) in [("B:W5:B1:X1", 1), ("B:W5:B1:X5,6", 6)] {
        let error = Position::from_fen(fen, under(Captures::Huffing)).unwrap_err();
        assert_eq!(error, ParsePositionError::Invalid(SetupError::NotHuffable(square(number))));
        let message = "is marked for huffing, but holds no piece of the waiting side";
        assert_eq!(error.to_string(), format!("{number} {message}"));
    }
}

#[test]
fn a_setup_reads_an_invalid_position_so_that_it_can_be_mended() {
    let mut setup: Setup = "W:W4,5:B1".parse().unwrap();
    assert!(setup.build(<_>::default()).is_err());
    assert_eq!(setup.remove(square(4)).build(<_>::default()), Ok(forced("W:W5:B1")));
}
