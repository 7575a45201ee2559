//! When the shared tables are built. They last as long as the process, so this test has its own.
#![cfg(feature = "std")]

use std::time::Duration;

use checkers_engine::checkers_rules::{Color, Game, GameState, SeededRandom};
use checkers_engine::{Budget, Endgames, Engine, Score};

#[test]
fn a_search_in_a_hurry_neither_builds_the_tables_nor_waits_for_them() {
    let game = Game::from_position("B:WK32:BK1".parse().unwrap());
    let is_proved = |budget: Budget<'_>| {
        Engine::new().small_endgames().analyze(&game, budget).unwrap().score() == Score::Draw
    };
    let ten_ms = || Budget::new(Some(500), Some(Duration::from_millis(10)), || Duration::ZERO);
    assert!(!is_proved(ten_ms()));
    let mut answers = [false, true].into_iter();
    assert!(!is_proved(Budget::until(|| answers.next().unwrap())));

    // In the middle of a build, as in the child of a fork, another search goes on. A lock would hang.
    let mut asked = 0;
    let stopped_in_the_build = Budget::nodes(500).or_until(|| {
        asked += 1;
        assert!(!is_proved(ten_ms()) && !is_proved(Budget::nodes(500).or_until(|| true)));
        asked >= 20
    });
    // What it then gives has been searched all the same.
    let found = Engine::new().small_endgames().analyze(&game, stopped_in_the_build);
    assert_eq!(found, Engine::new().analyze(&game, Budget::nodes(500)));
    assert!(asked >= 20);

    // Each of these searches is too short to build them, and goes on where the last one stopped.
    let briefly = |_: &u32| {
        let mut asked = 0..4_000;
        is_proved(Budget::nodes(500).or_until(move || asked.next().is_none()))
    };
    assert!(matches!((0..40).find(briefly), Some(2..)));
    assert!(is_proved(Budget::nodes(500)));
    assert!(is_proved(ten_ms()));

    let (mut resumed, mut whole) =
        (Engine::new().small_endgames(), Engine::new().endgames(Endgames::build(4).unwrap()));
    let (mut game, mut random) = (Game::default(), SeededRandom::new(1));
    let mut compared = 0;
    while compared < 2_000 {
        match game.random_move(&mut random) {
            Some(mv) => game.play_unchecked(mv),
            None => game = Game::default(),
        }
        if Color::ALL.map(|color| game.position().pieces(color).len()).iter().sum::<usize>() <= 4 {
            let [found, known] =
                [&mut resumed, &mut whole].map(|it| it.analyze(&game, Budget::nodes(0)));
            assert_eq!(found, known, "{}", game.position());
            compared += 1;
        }
    }
}
