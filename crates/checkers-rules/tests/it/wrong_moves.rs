//! A wrong move played unchecked may spoil the position, but nothing panics or hangs.

use std::hint::black_box;

use checkers_rules::{Game, GameState, Random, SeededRandom, Setup, Viewer};

use crate::common::every_rule_set;
use crate::compare::EVERY_MOVE;

#[test]
fn every_call_returns_after_wrong_moves() {
    let mut random = SeededRandom::new(1);
    for rules in every_rule_set().into_iter().cycle().take(36) {
        let mut game = Game::new(rules);
        for _ in 0..40 {
            let wrong = EVERY_MOVE[random.below(EVERY_MOVE.len())];
            let listed = game.random_move(&mut random).filter(|_| random.below(3) == 0);
            game.play_unchecked(listed.unwrap_or(wrong));

            let position = game.position();
            position.for_each_successor(|next| _ = black_box(next.count_moves()));
            for mv in position.legal_moves().into_iter().take(4).chain([wrong]) {
                let verdict = position.parse_move(&mv.to_string()).map_err(|why| why.to_string());
                _ = black_box((verdict, position.crowns(mv), position.next_squares(&[mv.from()])));
            }
            black_box((position.key(), position.to_string(), game.occurrences(), game.turn()));
            black_box((game.diagram().to_string(), game.view(Viewer::Spectator)));
            _ = black_box(Setup::from(*position).build(rules));
        }
        while game.undo().is_some() {}
        assert_eq!(game, Game::new(rules));
    }
}
