//! When the shared tables are built. They last as long as the process, so this test has its own.
#![cfg(feature = "std")]

use std::time::Duration;

use checkers_engine::checkers_rules::Game;
use checkers_engine::{Budget, Engine, Score};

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
    assert!(!is_proved(Budget::nodes(500).or_until(|| {
        asked += 1;
        assert!(!is_proved(ten_ms()) && !is_proved(Budget::nodes(500).or_until(|| true)));
        asked >= 3
    })));

    assert!(is_proved(Budget::nodes(500)));
    assert!(is_proved(ten_ms()));
}
