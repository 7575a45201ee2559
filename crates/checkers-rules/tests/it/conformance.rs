//! The laws of the shared traits.

use checkers_rules::game_trait::conformance::{Conformance, Violation};
use checkers_rules::{Color, Game, GameState, Position};

use crate::common::{CAPTURE_RULES, under};

#[test]
fn positions_and_games_keep_the_laws() -> Result<(), Violation> {
    let kit = Conformance::new().games(3).max_steps(200);
    for rules in CAPTURE_RULES.map(under) {
        kit.check_rules(&Position::new(rules))?;
        kit.check_views(&Position::new(rules))?;
        kit.check_rules(&Game::new(rules))?;
        kit.check_views(&Game::new(rules))?;
    }
    Ok(())
}

#[test]
fn each_side_is_a_seat_and_a_team() {
    assert_eq!((Position::default().player_count(), Game::default().team_count()), (2, 2));
    for (number, color) in (0..).zip(Color::ALL) {
        assert_eq!((color.player().number(), color.team().number()), (number, number));
        assert_eq!(Color::of_player(color.player()), Some(color));
        assert_eq!(Color::of_team(color.team()), Some(color));
    }
    assert_eq!(Color::of_player(checkers_rules::Player::new(2)), None);
    assert_eq!(Color::of_team(checkers_rules::Team::new(2)), None);
}
