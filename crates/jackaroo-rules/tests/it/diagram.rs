//! The table as text.

use jackaroo_rules::{Game, Position, Viewer};

use crate::common::{player, position};

const MID_GAME: &str = "3c+track=64 0,14,s4/20/s1,s2 7S/2D9C/ASQD - 2 1b";

fn lines(diagram: impl ToString) -> Vec<String> {
    diagram.to_string().lines().map(|line| line.trim_end().to_owned()).collect()
}

#[test]
fn a_position_shows_every_hand() {
    let expected = [
        "  0  1  2  3  4  5  6  7  8  9 10 11 12 13 14 15",
        " [A] .  .  .  .  .  .  .  .  .  .  .  .  .  A> .",
        " 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31",
        " [.] .  .  .  B  .  .  .  .  .  .  .  .  .  .> .",
        " 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47",
        " [.] .  .  .  .  .  .  .  .  .  .  .  .  .  .  .",
        " 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63",
        "  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .> .",
        "A player 0, team 0  base  0  home 1  safe . . . A  hand 7S",
        "B player 1, team 1  base 16  home 3  safe . . . .  hand 2D 9C",
        "C player 2, team 2  base 32  home 2  safe C C . .  hand AS QD",
        "table 3c+track=64, player 2 deals, 0 cards to draw: player 1 to burn a card",
    ];
    assert_eq!(lines(position(MID_GAME).diagram()), expected);
    assert_eq!(lines(Game::from_position(position(MID_GAME)).diagram()), expected);
}

#[test]
fn a_game_marks_the_marbles_that_have_just_moved() {
    for (start, text, row) in [
        ("2n -/1 AS/2S - 1 0", "AS out", " *A] B  .  ."),
        ("2n 1,3/- AS/2S - 1 0", "AS 1+1", " [.] . *A  A"),
        ("2n 1/2,20 JS/2S - 1 0", "JS 1~2", " [.]*B *A  ."),
    ] {
        let mut game = Game::from_position(position(start));
        game.play_text(text).unwrap();
        assert_eq!(&lines(game.diagram())[1][..row.len()], row);
        assert_eq!(game.diagram().to_string().matches('*').count(), row.matches('*').count());
    }
}

#[test]
fn a_view_hides_the_other_hands() {
    let hands = |position: Position, viewer| -> Vec<String> {
        let hand = |line: &String| Some(line.split_once("hand ")?.1.to_owned());
        lines(position.view(viewer).diagram()).iter().filter_map(hand).collect()
    };
    assert_eq!(hands(position(MID_GAME), player(1).into()), ["??", "2D 9C", "?? ??"]);
    assert_eq!(hands(position("2n -/- -/2S - 1 1"), Viewer::Spectator), ["-", "??"]);
}

#[test]
fn the_last_line_tells_what_is_next() {
    let mut resigned = Game::default();
    resigned.resign(player(2)).unwrap();
    for (diagram, end) in [
        (Position::default().diagram(), "52 cards to draw: a deal is due"),
        (position("2n -/- -/2S - 1 1").diagram(), ": player 1 to move"),
        (resigned.diagram(), ": team 1 wins: player 2 resigned"),
    ] {
        assert!(diagram.to_string().ends_with(end), "{diagram}");
    }
}

#[test]
fn each_player_has_a_colour_and_the_text_is_otherwise_the_same() {
    let diagram = position("4n 1/2/3/4 -/-/-/- * 3 -").diagram();
    let mut colored = diagram.colored(true).to_string();
    for (letter, style) in [('A', "1;31"), ('B', "1;34"), ('C', "1;33"), ('D', "1;32")] {
        for sign in [letter, '[', ']', '>'] {
            let painted = format!("\x1b[{style}m{sign}\x1b[0m");
            assert!(colored.contains(&painted), "{sign} of {letter}");
            colored = colored.replace(&painted, &sign.to_string());
        }
    }
    assert_eq!(colored, diagram.to_string());
}
