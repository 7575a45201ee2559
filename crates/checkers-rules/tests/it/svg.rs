//! What the picture shows.
#![cfg(feature = "svg")]

use checkers_rules::{Captures, Color, Game, Position, Rules};

fn after(fen: &str, rules: Rules, mv: &str) -> Game {
    let mut game = Game::from_position(Position::from_fen(fen, rules).unwrap());
    game.play_text(mv).unwrap();
    game
}

#[test]
fn pieces_and_the_last_move_are_drawn_on_their_squares() {
    let picture = after("B:W6,14,K32:B2", Rules::TOURNAMENT, "2x18").diagram().svg().to_string();
    assert!(picture.contains(r#"<g class="black" transform="translate(210 270)">"#));
    assert!(picture.contains(r#"<g class="white" transform="translate(390 450)">"#));
    assert!(picture.contains(r#"points="210,30 90,150 210,270 ""#));
    assert!(picture.contains(r##"<rect x="180" y="240" width="60" height="60" fill="#a08a3c"/>"##));
    assert!(picture.contains(r##"<text x="182" y="251" font-size="11" fill="#fff">18</text>"##));
    let count = |part| picture.matches(part).count();
    assert_eq!(
        [count("crown"), count("captured"), count("huffable"), count("#a08a3c")],
        [1, 2, 0, 3]
    );
    assert!(picture.ends_with("White to move</text>\n</svg>\n"));
}

#[test]
fn the_board_can_be_mirrored_and_turned() {
    let diagram = "B:W32:B1".parse::<Position>().unwrap().diagram();
    let cases = [
        (diagram, "90 30"),
        (diagram.mirrored(true), "390 30"),
        (diagram.seen_by(Color::Black), "390 450"),
    ];
    for (diagram, black) in cases {
        assert!(
            diagram
                .svg()
                .to_string()
                .contains(&format!(r#""black" transform="translate({black})"#))
        );
    }
}

#[test]
fn a_piece_to_huff_is_ringed() {
    let game = after("B:W15,30:B1,10", Rules::TOURNAMENT.with_captures(Captures::Huffing), "1-5");
    assert_eq!(game.diagram().svg().to_string().matches("huffable").count(), 1);
}
