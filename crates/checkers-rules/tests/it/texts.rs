//! What all readers, all `Display`s and all errors have in common.

use std::error::Error;
use std::fmt::Display;

use checkers_rules::{
    Captures, Color, Ending, Game, IllegalMove, MoveTextError, ParsePositionError, PlayAsError,
    Player, Position, Rules, Setup, SetupError, Square, SquareSet,
};

use crate::common::{forced, huffing, mv, square, squares, under};

fn fen_error(fen: &str) -> ParsePositionError {
    fen.parse::<Position>().unwrap_err()
}

#[test]
fn arabic_digits_commas_and_direction_marks_are_read() {
    assert_eq!(forced("\u{2067}B:\u{200f}WK١٠،۱۸:B١\u{200e}٢\u{2069}"), forced("B:WK10,18:B12"));
    assert_eq!(forced("[FEN \"B:W٢١\u{2010}٣٢:B۱–۱۲:H٠:F١\"]"), Position::default());
    assert_eq!(huffing("W:W١٥،٣٠:B١،١٤:X١٤"), huffing("W:W15,30:B1,14:X14"));
    assert_eq!(["١١", "\u{61c}۱۱", "c\u{200f}٣"].map(str::parse), [Ok(square(11)); 3]);
    assert_eq!("٣٣".parse::<Square>().unwrap_err().text().as_str(), "٣٣");
    assert_eq!(" ٣٢، 1 ".parse(), Ok(squares::<SquareSet>(&[1, 32])));
    assert_eq!("huf\u{200f}fing".parse(), Ok(Captures::Huffing));
    assert_eq!(
        "\u{202b}tourna\u{200e}ment+no\u{2011}progress=off\u{202c}".parse(),
        Ok(Rules::TOURNAMENT.with_no_progress_draw(false))
    );
}

#[test]
fn a_doubled_turn_is_named() {
    for (fen, first, second) in [
        ("W:B:WK3,24:B10,11", Color::White, Color::Black),
        ("W:W:WK3,24:B10,11", Color::White, Color::White),
        ("b: w :B10,11:WK3,24", Color::Black, Color::White),
        ("B:B:B10:W", Color::Black, Color::Black),
    ] {
        assert_eq!(fen_error(fen), ParsePositionError::DoubledTurn { first, second });
    }
    assert!(fen_error("W:B:WK3,24:B10,11").to_string().contains("gives the turn twice"));
    assert!(matches!(fen_error("W:B:W24:W25"), ParsePositionError::UnexpectedField(_)));
    assert_eq!(forced("W:B:WK3,24").to_string(), "W:WK3,24:B");
}

#[test]
fn a_fen_has_a_size_limit_that_can_be_raised() {
    let max_bytes = Position::MAX_TEXT_BYTES;
    let padded = |bytes: usize| "B:W30:B1".to_owned() + &" ".repeat(bytes - 8);
    let (expected, too_long) = (forced(&padded(max_bytes)), padded(max_bytes + 1));
    assert_eq!(fen_error(&too_long), ParsePositionError::TooLong { max_bytes });
    assert_eq!(too_long.parse::<Setup>(), Err(ParsePositionError::TooLong { max_bytes }));
    assert_eq!(
        Position::from_fen_with_limit(&too_long, Rules::TOURNAMENT, max_bytes + 1),
        Ok(expected)
    );
}

#[test]
fn the_seat_is_checked_before_the_text() {
    let mut game = Game::default();
    let turn = game.turn();
    for (player, text) in [(1, "11-15"), (1, "22-18"), (1, "nonsense"), (7, "11-15")] {
        let player = Player::new(player);
        assert_eq!(game.play_text_as(player, text), Err(PlayAsError::OutOfTurn { player, turn }));
    }
    let black = Color::Black.player();
    let not_yours = MoveTextError::Illegal(IllegalMove::NotYourPiece(square(22)));
    assert_eq!(game.play_text_as(black, "22-18"), Err(PlayAsError::Illegal(not_yours)));
    assert_eq!(game, Game::default());
    assert_eq!((game.play_text_as(black, "11-15"), game.ply()), (Ok(mv("11-15")), 1));
}

#[test]
fn every_value_honours_a_width() {
    let position = forced("B:W6,7,14,15:B2,4");
    let refusal = |text| position.parse_move(text).unwrap_err();
    let MoveTextError::Ambiguous(ambiguous) = refusal("2x18") else { panic!() };
    let values: &[&dyn Display] = &[
        &position,
        &position.diagram(),
        #[cfg(feature = "svg")]
        &position.diagram().svg(),
        &position.legal_moves(),
        &position.pieces(Color::White),
        &square(7),
        &mv("2x9x18"),
        &Color::Black,
        &Captures::Huffing,
        &under(Captures::Huffing),
        &Ending::Resignation(Color::White),
        &ambiguous,
    ];
    for value in values {
        let text = value.to_string();
        let width = text.chars().count() + 5;
        assert_eq!(format!("{value:*^width$}"), format!("**{text}***"));
    }
}

#[test]
fn an_error_gives_the_one_inside_it() {
    let refusal = Position::default().parse_move("2-40").unwrap_err();
    assert!(refusal.source().unwrap().source().unwrap().is::<checkers_rules::ParseSquareError>());
    assert!(
        Position::default().parse_move("1-5").unwrap_err().source().unwrap().is::<IllegalMove>()
    );
    assert_eq!(fen_error("B:W:B").source().unwrap().downcast_ref(), Some(&SetupError::NoPieces));
}

#[cfg(feature = "serde")]
#[test]
fn errors_of_setups_and_rules_are_data() {
    use serde_json::{json, to_value};

    let uncrowned = json!({"invalid": {"uncrowned_man": {"color": "white", "square": 1}}});
    assert_eq!(to_value(fen_error("B:W1:B2")).unwrap(), uncrowned);
    assert_eq!(
        to_value("blitz".parse::<Rules>().unwrap_err()).unwrap(),
        json!({"unknown_preset": "blitz"})
    );
    #[cfg(feature = "batch")]
    assert_eq!(
        to_value(checkers_rules::batch::UnsupportedRules::EndlessGames).unwrap(),
        json!("endless_games")
    );
}
