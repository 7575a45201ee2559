//! Games of a million plies. Were a ply's cost to grow with the history, they would not finish.

use checkers_rules::{Game, GameState, Position, Rules, SeededRandom, Viewer};

use crate::common::{game, mv};

const PLIES: usize = 1_000_000;

#[test]
#[ignore = "slow"]
fn one_shuffle_repeated() {
    let mut game = game("B:WK32:BK1", Rules::CASUAL, "");
    let start = game.clone();
    for mv in ["1-5", "32-28", "5-1", "28-32"].map(mv).into_iter().cycle().take(PLIES) {
        game.play(mv).unwrap();
        assert_eq!(game.occurrences(), game.ply() / 4 + 1);
    }
    assert_eq!((game.ply(), game.plies_without_progress()), (PLIES, PLIES));
    assert_eq!(game.view(Viewer::Spectator).position(), start.position());
    assert_eq!(std::iter::from_fn(|| game.undo()).count(), PLIES);
    assert_eq!(game, start);
}

#[test]
#[ignore = "slow"]
fn kings_that_wander_and_avoid_a_repetition() {
    let rules = Rules::CASUAL.with_repetition_draw(true);
    let mut game = Game::from_position(Position::from_fen("B:WK25-32:BK1-8", rules).unwrap());
    let mut random = SeededRandom::new(1);
    while game.ply() < PLIES {
        let step = game.random_move(&mut random).filter(|mv| !mv.is_capture());
        if step.is_some_and(|step| game.play(step).is_ok()) && game.ending().is_some() {
            game.undo();
        }
    }
    assert_eq!((game.plies_without_progress(), game.ending()), (PLIES, None));
}
