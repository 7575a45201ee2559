//! `english` against the `checkers-rules` crate, which lists each path where this lists each result.

use std::collections::BTreeSet;

use draughts_rules::{Game, GameState, Rules, SeededRandom};

use crate::common::position;

#[test]
fn random_games_have_the_same_moves_positions_and_endings() {
    let mut random = SeededRandom::new(4);
    let ring = "B:W6,7,14,15,22,23,K31:BK2,K4,K29";
    for fen in ["B:W21-32:B1-12", ring, "W:WK29,K32:BK1,K4"].into_iter().cycle().take(90) {
        let mut ours = Game::from_position(position("english", fen));
        let mut theirs = checkers_rules::Game::from_position(fen.parse().unwrap());
        loop {
            assert_eq!(ours.position().to_string(), theirs.position().to_string());
            assert_eq!(format!("{:?}", ours.ending()), format!("{:?}", theirs.ending()));
            assert_eq!(ours.turn(), theirs.turn());
            let read = |mv: checkers_rules::Move| ours.parse_move(&mv.to_string()).unwrap();
            let results: BTreeSet<_> = theirs.legal_moves().into_iter().map(read).collect();
            assert_eq!(results, ours.legal_moves().into_iter().collect());
            let Some(mv) = ours.random_move(&mut random) else { break };
            ours.play(mv).unwrap();
            theirs.play_text(&mv.to_string()).unwrap();
        }
    }
}

#[test]
fn squares_have_the_same_names_and_places() {
    for theirs in checkers_rules::Square::ALL {
        let ours = Rules::ENGLISH.board().square(theirs.number()).unwrap();
        assert_eq!((ours.row(), ours.column()), (theirs.row(), theirs.column()));
    }
    for name in ["a1", "c3", "h8", "b6"] {
        let theirs: checkers_rules::Square = name.parse().unwrap();
        assert_eq!(Rules::ENGLISH.board().parse_square(name).unwrap().number(), theirs.number());
    }
}
