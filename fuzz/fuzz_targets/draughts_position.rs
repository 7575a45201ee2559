//! Draughts rules, a FEN, and then moves, each on a line of its own.

#![no_main]

use draughts_rules::{Game, Position};
use games_fuzz::{accepted, draughts, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.split('\n');
    let rules = lines.next().and_then(read).unwrap_or_default();
    let start = lines.next().and_then(|fen| accepted(Position::from_fen(fen, rules)));
    let mut game = Game::from_position(start.unwrap_or(Position::new(rules)));
    for line in lines.take(20) {
        accepted(rules.board().parse_square(line));
        let (before, moves) = (game.clone(), game.legal_moves());
        let played = accepted(game.play_text(line));
        assert_eq!(played.is_some(), game != before);
        assert!(played.is_none_or(|mv| moves.contains(&mv)));
    }
    draughts::check_game(&game);
});
