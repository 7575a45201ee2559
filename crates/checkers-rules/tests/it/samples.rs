//! Files that an earlier release stored. They must open for ever: add samples, and edit none.

use checkers_rules::pdn::{Note, Record};
use checkers_rules::{Captures, Color, Game, Move, Position, Rules};

/// The game in `game.pdn`.
pub(crate) fn sample_game() -> Game {
    let rules = Rules::TOURNAMENT.with_captures(Captures::Huffing);
    let mut game =
        Game::from_position(Position::from_fen("B:W6,7,14,15,K30,32:B2,K4", rules).unwrap());
    for mv in ["2x9x18", "32-28", "18-22", "30-26", "4-8", "h22", "26-23"] {
        game.play_text(mv).unwrap();
    }
    game.time_out(Color::White).unwrap();
    game
}

#[test]
fn the_stored_pdn_opens() {
    let stored = include_str!("../samples/game.pdn");
    let record: Record = stored.parse().unwrap();
    assert_eq!(record.to_game(), sample_game());
    assert_eq!(record.tag("Event"), Some("The \"Winter\" Cup\nFinal"));
    assert_eq!(
        record.main_line().notes(0),
        [Note::Comment("Braces, {like these}, stay text.".into())]
    );
    assert_eq!(record.to_string().replace("[PlyCount \"7\"]\n", ""), stored.replace('\r', ""));
}

#[test]
fn the_stored_rules_positions_and_moves_open() {
    for line in include_str!("../samples/positions.txt").lines() {
        let [rules, fen, moves, ..] = line.split('\t').chain([""]).collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let position = Position::from_fen(fen, rules.parse().unwrap()).unwrap();
        assert_eq!([position.rules().to_string(), position.to_string()], [rules, fen]);
        let moves: Vec<Move> = moves.split_whitespace().map(|mv| mv.parse().unwrap()).collect();
        let legal = position.legal_moves();
        assert!(legal.len() == moves.len() && moves.iter().all(|mv| legal.contains(mv)), "{line}");
    }
}

/// The game in `adjudicated.pdn`.
pub(crate) fn adjudicated_game() -> Game {
    let mut game = Game::default();
    game.play_text("11-15").unwrap();
    game.adjudicate(Some(Color::White)).unwrap();
    game
}

#[test]
fn the_stored_adjudication_opens() {
    let stored = include_str!("../samples/adjudicated.pdn");
    assert_eq!(stored.parse::<Record>().unwrap().to_game(), adjudicated_game());
    let counted = include_str!("../samples/counted.pdn");
    assert_eq!(counted.parse::<Record>().unwrap().to_game(), adjudicated_game());
    assert_eq!(Record::from_game(&adjudicated_game()).to_string(), counted.replace('\r', ""));
}
