//! Editing a position.

use jackaroo_rules::{CardSet, Marble, Phase, Setup, SetupError};

use crate::common::{cards, cell, player, position, rules};

fn marble(owner: u8, on: &str) -> Marble {
    Marble { owner: player(owner), cell: cell(on) }
}

#[test]
fn every_field_can_be_set() {
    let mut setup = Setup::new(rules("2c"));
    setup.put(marble(0, "5")).put(marble(1, "s2")).set_dealer(player(0));
    setup.set_hand(player(0), cards("ASKS")).set_hand(player(1), cards("2S"));
    assert_eq!(setup.build(), Err(SetupError::CardTwice("AS".parse().unwrap())));
    setup.set_draw_pile(CardSet::EMPTY).set_phase(Phase::Burn(player(0)));
    let built = setup.build().unwrap();
    assert_eq!(built.to_string(), "2c 5/s2 ASKS/2S - 0 0b");
    assert_eq!((built.dealer(), built.phase()), (player(0), Phase::Burn(player(0))));
    assert_eq!(built.fire_pile(), !cards("ASKS2S"));
}

#[test]
fn a_marble_replaces_one_on_the_track_but_not_in_another_safe_zone() {
    let mut setup = Setup::from(position("2n 5,9,s1/12 -/- * 1 -"));
    setup.put(marble(1, "5")).put(marble(1, "s1")).remove(marble(0, "9")).remove(marble(0, "12"));
    assert_eq!(setup.build(), Ok(position("2n s1/5,12,s1 -/- * 1 -")));
}

#[test]
fn a_player_without_a_seat_has_nothing_and_is_given_nothing() {
    let start = position("2n 5/9 AS/2S - 1 0");
    for number in [2, 4, 255] {
        let (stranger, setup) = (player(number), Setup::from(start));
        let refused = Err(SetupError::NoSuchPlayer(stranger));
        assert_eq!(setup.clone().put(marble(number, "7")).build(), refused);
        assert_eq!(setup.clone().remove(marble(number, "5")).build(), refused);
        assert_eq!(setup.clone().set_hand(stranger, cards("KS")).build(), refused);
        assert_eq!((start.marbles(stranger).count(), start.marbles_at_home(stranger)), (0, 0));
        assert_eq!(start.hand(stranger), CardSet::EMPTY);
    }
}

#[test]
fn a_marble_that_is_put_replaces_another() {
    let mut setup = Setup::from(position("2n 5,s1/12 AS/2S - 1 0"));
    assert_eq!(setup.put(marble(1, "5")).rules(), rules("2n"));
    assert_eq!(setup.build(), Ok(position("2n s1/5,12 AS/2S - 1 0")));
}

#[test]
fn a_position_takes_other_rules_where_it_is_valid_under_them() {
    let start = position("3n 70/-/12 -/-/- * 1 -");
    assert_eq!(start.with_rules(rules("4c+lap")), Ok(position("4c+lap 70/-/12/- -/-/-/- * 1 -")));
    assert_eq!(start.with_rules(rules("2n")), Err(SetupError::NoSuchPlayer(player(2))));
    let off_track = SetupError::OffTrack { cell: cell("70"), track_length: 64 };
    assert_eq!(start.with_rules(rules("3n+track=64")), Err(off_track));
}

#[test]
fn a_key_follows_all_but_the_rules_and_holds_in_every_release() {
    let keys = [
        "2c 5,s1/70 AS3S/2S - 0 0",
        "2c 6,s1/70 AS3S/2S - 0 0",
        "2c 5,s2/70 AS3S/2S - 0 0",
        "2c 70,s1/5 AS3S/2S - 0 0",
        "2c 5,s1/70 AS2S/3S - 0 0",
        "2c 5,s1/70 AS3S/2S - 0 0b",
        "2c 5,s1/70 -/- * 0 -",
        "2c 5,s1/70 -/- * 1 -",
    ]
    .map(|text| position(text).key());
    assert_eq!(std::collections::HashSet::from(keys).len(), keys.len());
    assert_eq!(position("2n+lap 5,s1/70 AS3S/2S - 0 0").key(), keys[0]);
    assert_eq!(keys[0], 5_180_621_784_873_789_453);
}
