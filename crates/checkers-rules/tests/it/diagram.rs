//! The board as text.

use checkers_rules::{Color, Rules, Viewer};

use crate::common::{forced, game, huffing};

fn lines(diagram: impl ToString) -> Vec<String> {
    diagram.to_string().lines().map(str::to_owned).collect()
}

#[test]
fn a_game_marks_its_last_move() {
    let game = game("B:W6,14,K21,32:B2,K4", Rules::TOURNAMENT, "2x18");
    let expected = [
        "    .    [.]    .     B   |     1     2     3     4",
        " .     .     .     .      |  5     6     7     8",
        "   [.]    .     .     .   |     9    10    11    12",
        " .     .     .     .      | 13    14    15    16",
        "    .    [b]    .     .   |    17    18    19    20",
        " W     .     .     .      | 21    22    23    24",
        "    .     .     .     .   |    25    26    27    28",
        " .     .     .     w      | 29    30    31    32",
        "White to move",
    ];
    assert_eq!(lines(game.diagram()), expected);
    let unmarked = expected.map(|line| line.replace(['[', ']'], " "));
    assert_eq!(lines(game.position().diagram()), unmarked);
    assert_eq!(lines(game.view(Viewer::Spectator).diagram()), expected);
}

#[test]
fn the_board_turns_and_mirrors() {
    let plain = forced("B:W32:B1").diagram();
    let turned = plain.seen_by(Color::Black);
    let top_rows = [plain.mirrored(true), turned, turned.mirrored(true)].map(lines);
    let expected = [
        " .     .     .     b      |  4     3     2     1",
        "    w     .     .     .   |    32    31    30    29",
        " .     .     .     w      | 29    30    31    32",
    ];
    assert_eq!(top_rows.map(|mut lines| lines.remove(0)), expected);
}

#[test]
fn the_last_line_tells_what_is_next() {
    let mut resigned = game("B:W32:B1", Rules::TOURNAMENT, "");
    resigned.resign(Color::Black).unwrap();
    assert_eq!(lines(resigned.diagram())[8], "White wins: Black resigned");
    assert_eq!(lines(huffing("W:W15:B14:X14").diagram())[8], "White to huff");
    assert_eq!(lines(forced("B:W9,14:B5").diagram())[8], "White wins: Black cannot move");
}

#[test]
fn colour_adds_escape_codes_and_nothing_else() {
    let diagram = forced("B:WK21,32:B1,K4").diagram();
    let colored = diagram.colored(true).to_string();
    let pieces: Vec<&str> = colored.split('\x1b').skip(1).collect();
    let stripped: String = pieces.iter().map(|piece| piece.split_once('m').unwrap().1).collect();
    assert_eq!((pieces.len(), stripped), (2 * 64, diagram.to_string()));
}
