//! Short ways to write positions and moves.

use checkers_rules::{Captures, Game, Move, Position, Rules, Square};

pub(crate) const CAPTURE_RULES: [Captures; 3] =
    [Captures::Forced, Captures::Optional, Captures::Huffing];

pub(crate) fn every_rule_set() -> Vec<Rules> {
    let draws = [(true, true), (true, false), (false, true), (false, false)];
    let with_draws = |captures| {
        draws.map(|(repetition, no_progress)| {
            under(captures).with_repetition_draw(repetition).with_no_progress_draw(no_progress)
        })
    };
    CAPTURE_RULES.into_iter().flat_map(with_draws).collect()
}

pub(crate) fn under(captures: Captures) -> Rules {
    Rules::TOURNAMENT.with_captures(captures)
}

#[track_caller]
pub(crate) fn forced(fen: &str) -> Position {
    fen.parse().unwrap()
}

#[track_caller]
pub(crate) fn huffing(fen: &str) -> Position {
    Position::from_fen(fen, under(Captures::Huffing)).unwrap()
}

#[track_caller]
pub(crate) fn game(fen: &str, rules: Rules, moves: &str) -> Game {
    let mut game = Game::from_position(Position::from_fen(fen, rules).unwrap());
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

#[track_caller]
pub(crate) fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

#[track_caller]
pub(crate) fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

pub(crate) fn squares<T: FromIterator<Square>>(numbers: &[u8]) -> T {
    numbers.iter().copied().map(square).collect()
}

/// The legal moves as text, sorted, with spaces between them.
pub(crate) fn listed(position: &Position) -> String {
    let mut moves: Vec<String> = position.legal_moves().iter().map(Move::to_string).collect();
    moves.sort();
    moves.join(" ")
}

/// Counting in lanes gives `count`, on every instruction set that this processor has.
#[cfg(feature = "batch")]
#[track_caller]
pub(crate) fn assert_lanes_count(position: &Position, depth: u8, count: u64) {
    use checkers_rules::batch::{InstructionSet, perft_with};
    for set in InstructionSet::available() {
        assert_eq!(perft_with(position, depth, set), Some(count), "{set}, {depth}, {position:?}");
    }
}
