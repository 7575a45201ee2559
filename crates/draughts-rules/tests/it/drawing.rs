//! Boards as text and as pictures.

use draughts_rules::Color;

use crate::common::game;

#[test]
fn a_diagram_shows_the_pieces_the_last_move_and_the_names() {
    let game = game("spanish", "W:W1,K12:B32", "1-5");
    let diagram = game.diagram().to_string();
    let lines: Vec<&str> = diagram.lines().collect();
    assert_eq!(lines[0], " b     .     .     .      | 32    31    30    29");
    assert_eq!(lines[7], "    .     .     .    [.]  |     4     3     2     1");
    assert_eq!(lines[8], "Black to move");
    let turned = game.diagram().seen_by(Color::Black).to_string();
    assert!(turned.starts_with("[.]    .     .     .      |  1     2     3     4\n"), "{turned}");
}

#[test]
fn every_turkish_square_is_drawn() {
    let diagram = game("turkish", "start", "").diagram().to_string();
    assert_eq!(diagram.lines().nth(1), Some(" b  b  b  b  b  b  b  b   | a7 b7 c7 d7 e7 f7 g7 h7"));
}

#[cfg(feature = "svg")]
#[test]
fn a_picture_has_the_size_of_its_board_and_marks_the_victims() {
    let picture = game("canadian", "W:W40:B34,K1", "40x27").diagram().svg().to_string();
    assert!(picture.contains(r#"width="744" height="772""#));
    let count = |part| picture.matches(part).count();
    assert_eq!([count("font-size=\"11\""), count("\"captured\""), count("\"crown\"")], [72, 1, 1]);
}
