//! Tables and positions that several tests use.

use std::sync::{Arc, LazyLock};

use checkers_engine::{Budget, Endgames, Engine, generic};
use checkers_rules::{
    Color, Game, GameState, Piece, Position, Random, Rules, SeededRandom, Setup, Square,
};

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

/// Searches each position of a random game, on budgets of up to `most` nodes.
pub(crate) fn check_lines_and_budgets<P: generic::EnginePosition>(
    engine: &mut generic::Engine<P>,
    mut game: draughts_core::Game<P>,
    most: u64,
) {
    let mut random = SeededRandom::new(1);
    while let Some(mv) = game.random_move(&mut random).filter(|_| game.ply() < 150) {
        let (nodes, lines) = ([0, 1, 20, most][game.ply() % 4], game.ply() % 5);
        let analysis = engine.analyze(&game, Budget::nodes(nodes).lines(lines)).unwrap();
        assert!(analysis.nodes() <= nodes);
        assert_eq!(analysis.lines().len(), lines.clamp(1, game.count_moves()));
        for line in analysis.lines() {
            let mut game = game.clone();
            line.moves().iter().for_each(|&mv| game.play(mv).unwrap());
        }
        game.play_unchecked(mv);
    }
}
