//! The draughts games.

mod endings;
mod play;
mod solver;

use checkers_engine::draughts::Engine;
use draughts_rules::{Color, Game, Piece, Position, Random, Rules, SeededRandom, Setup};

fn engine() -> Engine {
    Engine::new().table_bytes(1 << 20)
}

/// A FEN, and then moves.
fn game(rules: &str, text: &str) -> Game {
    let mut words = text.split(' ');
    let position = Position::from_fen(words.next().unwrap(), rules.parse().unwrap());
    let mut game = Game::from_position(position.unwrap());
    words.for_each(|mv| _ = game.play_text(mv).unwrap());
    game
}

/// Live positions with this many pieces of each side. A man is at most `rows` from being crowned.
fn positions(
    pieces: [usize; 2],
    rows: u8,
    rules: Rules,
    seed: u64,
) -> impl Iterator<Item = Position> {
    let (mut random, board) = (SeededRandom::new(seed), rules.board());
    let squares: Vec<_> = board.squares().iter().collect();
    let setups = std::iter::repeat_with(move || {
        let mut setup = Setup::default();
        for (color, count) in Color::ALL.into_iter().zip(pieces) {
            for _ in 0..count {
                let square = squares[random.below(squares.len())];
                let to_go = if color == Color::White {
                    square.row()
                } else {
                    board.size() - 1 - square.row()
                };
                let is_man = (1..=rows).contains(&to_go) && random.below(2) == 0;
                setup.put(square, if is_man { Piece::Man(color) } else { Piece::King(color) });
            }
        }
        let position = setup.set_side_to_move(Color::ALL[random.below(2)]).build(rules);
        position.map(|position| [position, position.flipped()][random.below(2)])
    });
    setups.flatten().filter(|position| position.ending().is_none())
}
