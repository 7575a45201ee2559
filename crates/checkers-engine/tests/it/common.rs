//! Tables and positions that several tests use.

use std::sync::{Arc, LazyLock};

use checkers_engine::{Endgames, Engine};
use checkers_rules::{Color, Game, Piece, Position, Random, Rules, SeededRandom, Setup, Square};

pub(crate) static THREE: LazyLock<Arc<Endgames>> =
    LazyLock::new(|| Endgames::build(3).unwrap().into());
pub(crate) static FOUR: LazyLock<Arc<Endgames>> =
    LazyLock::new(|| Endgames::build(4).unwrap().into());

pub(crate) fn engine() -> Engine {
    Engine::new().table_bytes(1 << 18)
}

/// A FEN, and then moves.
pub(crate) fn game(text: &str) -> Game {
    let mut words = text.split(' ');
    let mut game = Game::from_position(words.next().unwrap().parse().unwrap());
    words.for_each(|mv| _ = game.play_text(mv).unwrap());
    game
}

/// Live positions with at most `pieces` pieces on random squares.
pub(crate) fn positions(pieces: usize, rules: Rules, seed: u64) -> impl Iterator<Item = Position> {
    let mut random = SeededRandom::new(seed);
    let setups = std::iter::repeat_with(move || {
        let mut setup = Setup::default();
        for piece in 0..pieces {
            let kind = [Piece::Man, Piece::King][random.below(2)];
            setup.put(Square::ALL[random.below(32)], kind(Color::ALL[piece % 2]));
        }
        setup.set_side_to_move(Color::ALL[random.below(2)]).build(rules)
    });
    setups.flatten().filter(|position| position.ending().is_none())
}
