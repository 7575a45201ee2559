//! What an earlier release stored, of the types outside the rules crates. It must open for ever:
//! add samples, and edit none.

use checkers_engine::Score;
use game_bots::Level;
use game_trait::learn::ActionId;
use game_trait::{Player, Stop};
use test_kit::stored::Samples;

#[test]
fn the_stored_samples_open() {
    let mut samples = Samples(include_str!("samples/serde.tsv").lines());
    let player = Player::new(1);
    samples.expect("stops", [Stop::Resignation(player), Stop::Timeout(player), Stop::Abandonment]);
    samples.expect("scores", [Score::Estimate(-12), Score::Win(3), Score::Loss(4), Score::Draw]);
    samples.expect("levels", Level::ALL.to_vec());
    samples.expect("action", ActionId::new(300));
    assert_eq!(samples.0.next(), None);

    let mut samples = Samples(include_str!("samples/serde-stops.tsv").lines());
    let stops = [Stop::Agreement, Stop::Adjudication(None), Stop::Adjudication(Some(player))];
    samples.expect("stops", stops);
}
