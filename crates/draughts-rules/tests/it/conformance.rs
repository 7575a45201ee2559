//! The laws of the shared traits, and what bots rely on.

use draughts_rules::game_trait::conformance::{Conformance, Violation};
use draughts_rules::{Color, Game, Position, Rules, Team, Variant};

use crate::common::{game, position};

#[test]
fn positions_and_games_keep_the_laws() -> Result<(), Violation> {
    let kit = Conformance::new().games(1).max_steps(160);
    let options = [Rules::RUSSIAN.with_giveaway(true), Rules::BRAZILIAN.with_breakthrough(true)];
    for rules in Variant::ALL.iter().copied().map(Rules::new).chain(options) {
        kit.check_rules(&Position::new(rules))?;
        kit.check_views(&Position::new(rules))?;
        kit.check_rules(&Game::new(rules))?;
        kit.check_views(&Game::new(rules))?;
    }
    Ok(())
}

#[test]
fn the_evaluation_is_level_at_the_start_and_follows_the_material() {
    let [black, white] = Color::ALL.map(Color::team);
    for &variant in Variant::ALL {
        assert_eq!(Position::new(variant.into()).evaluate(white), 0, "{variant}");
    }
    let ahead = position("international", "W:W46,47,K48:B4,5");
    assert!(ahead.evaluate(white) > 250);
    assert_eq!((ahead.evaluate(black), ahead.evaluate(Team::new(2))), (-ahead.evaluate(white), 0));
    assert!(position("international+giveaway", "W:W46,47,K48:B4,5").evaluate(white) < -250);
}

#[test]
fn the_search_key_tells_histories_apart() {
    let fresh = game("frisian", "W:WK46,K47,K48:BK4,K3", "");
    let returned = game("frisian", "W:WK46,K47,K48:BK4,K3", "46-41 4-9 41-46 9-4");
    assert_eq!(fresh.position().key(), returned.position().key());
    assert_ne!(fresh.search_key(), returned.search_key());
    assert_ne!(fresh.search_key(), game("frisian", "start", "").search_key());
}

#[test]
fn a_lead_fades_by_a_hundredth_with_each_ply_without_progress() {
    let lead =
        |moves| game("frisian", "W:WK46,K47,K48:BK4,K3", moves).evaluate(Color::White.team());
    assert!(lead("") > 100);
    assert_eq!(lead("46-41 4-9 41-46 9-4"), lead("") * 96 / 100);
}

#[test]
fn keys_stay_as_they_were_released() {
    let keys = [
        position("international", "start"),
        position("canadian", "start"),
        position("turkish", "start"),
        position("frisian", "W:WK28,50:B1:C28=3"),
    ];
    assert_eq!(
        keys.map(|position| position.key()),
        [17580876896556438597, 13826540836243193267, 5058046645377783251, 8699313994303839699]
    );
}
