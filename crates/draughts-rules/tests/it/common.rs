//! Short ways to write positions and games.

use draughts_rules::{Game, Move, Position, Square};

#[track_caller]
pub(crate) fn position(rules: &str, fen: &str) -> Position {
    let rules = rules.parse().unwrap();
    if fen == "start" { Position::new(rules) } else { Position::from_fen(fen, rules).unwrap() }
}

#[track_caller]
pub(crate) fn game(rules: &str, fen: &str, moves: &str) -> Game {
    let mut game = Game::from_position(position(rules, fen));
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    }
    game
}

#[track_caller]
pub(crate) fn squares(position: &Position, names: &str) -> Vec<Square> {
    names.split_whitespace().map(|name| position.board().parse_square(name).unwrap()).collect()
}

/// The legal moves as text, sorted, with spaces between them.
pub(crate) fn listed(position: &Position) -> String {
    let mut moves: Vec<String> = position.legal_moves().iter().map(Move::to_string).collect();
    moves.sort();
    moves.join(" ")
}
