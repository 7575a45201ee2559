//! The evaluation.

use jackaroo_rules::{Game, Position, SeededRandom, Team};

/// What `marbles` are worth to teams 0, 1 and 2.
fn worth(table: &str, marbles: &str) -> [i32; 3] {
    let hands = vec!["-"; marbles.split('/').count()].join("/");
    let position: Position = format!("{table} {marbles} {hands} * 1 -").parse().unwrap();
    [0, 1, 2].map(|team| position.evaluate(Team::new(team)))
}

#[test]
fn a_marble_gains_along_its_way() {
    let cells = ["-", "75", "0", "2", "3", "40", "74", "s1", "s4"];
    let values = cells.map(|cell| worth("2n", &format!("{cell}/-"))[0]);
    assert_eq!(values, [0, 53, 54, 56, 45, 82, 116, 156, 174]);
}

#[test]
fn the_way_is_measured_from_each_base_on_any_track() {
    assert_eq!(worth("4n", "10/29/-/-"), [0, 0, 0]);
    assert_eq!(worth("4n+track=100+branch=1", "-/-/49/74"), [0, 0, 0]);
    assert_eq!(worth("2n+track=100+branch=1", "99/-")[0], 140);
}

#[test]
fn partners_add_up_and_only_the_best_rival_counts() {
    assert_eq!(worth("4n", "10/-/48/-"), [104, -104, 0]);
    assert_eq!(worth("3n", "10/39/68"), [52 - 72, 62 - 72, 72 - 62]);
}

#[test]
fn no_card_counts() {
    let mut game = Game::from_position("4n 10/-/-/- -/-/-/- * 3 -".parse().unwrap());
    game.deal(&mut SeededRandom::new(1)).unwrap();
    assert_eq!(game.evaluate(Team::new(0)), 52);
}
