//! The rules of a table: the builder, the text and the geometry.

use jackaroo_rules::{Blockade, GameState, HouseRule, Mode, Rules, RulesBuilder, RulesError};

use crate::common::{player, rules};

#[test]
fn the_builder_and_the_text_agree() {
    use HouseRule::*;
    let house = [
        Track(100),
        Branch(1),
        Blockade(jackaroo_rules::Blockade::Off),
        PassOwn,
        Lap,
        Fold,
        FiveEnters,
        KingKillsOwn,
        QueenBurns,
        RedJack,
    ];
    let builder = Rules::builder().player_count(3).mode(Mode::Complex);
    let built = house.into_iter().rev().fold(builder, RulesBuilder::house).build().unwrap();
    let text = "3c+track=100+branch=1+blockade=off+pass-own+lap+fold+five-enters+king-kills-own+queen-burns+red-jack";
    assert_eq!((&*built.to_string(), rules(text)), (text, built));
    assert!(built.house_rules().eq(house) && built.mode() == Mode::Complex);
    for rule in house {
        let alone = Rules::builder().house(rule).build().unwrap();
        assert!(house.iter().all(|&other| alone.has(other) == (other == rule)));
        assert_eq!(rule.to_string().parse(), Ok(rule));
    }
}

#[test]
fn a_standard_value_is_no_house_rule() {
    assert_eq!(rules(" 4N + Track = 76+branch=2+blockade=same"), Rules::default());
    let changed = RulesBuilder::from(rules("2c+track=64+blockade=any"));
    let restored = changed.house(HouseRule::Blockade(Blockade::SameColor)).build().unwrap();
    assert_eq!(format!("{restored:?}"), "Rules(2c+track=64)");
}

#[test]
fn values_are_in_range() {
    let accepted = |change: fn(RulesBuilder, u8) -> RulesBuilder| -> Vec<u8> {
        (0..=u8::MAX).filter(|&value| change(Rules::builder(), value).build().is_ok()).collect()
    };
    assert_eq!(accepted(|table, count| table.player_count(count.into())), [2, 3, 4]);
    assert_eq!(accepted(|table, gap| table.house(HouseRule::Branch(gap))), [1, 2]);
    let tracks = accepted(|table, cells| table.house(HouseRule::Track(cells)));
    assert_eq!(tracks, Vec::from_iter((64..=100).step_by(4)));
    assert_eq!(Rules::builder().player_count(256 + 2).build(), Err(RulesError::Players));
}

#[test]
fn refusals_give_the_range() {
    for (text, message) in [
        ("4x", "`4x` is not a table: write the number of players, then n or c, as in 4n"),
        ("1n", "a table seats 2 to 4 players"),
        ("4n+track=70", "`track` takes a multiple of 4 from 64 to 100"),
        ("4n+track", "`track` takes a multiple of 4 from 64 to 100"),
        ("4n+branch=3", "`branch` takes 1 or 2"),
        ("4n+blockade=on", "`blockade` takes `same`, `any` or `off`"),
        ("4n+lap=", "`lap` takes no value"),
        ("4n+jack=any+jack=rivals", "`jack=rivals` repeats a house rule that is already given"),
        ("4n+deal=4+deal=4", "`deal=4` repeats a house rule that is already given"),
        ("4n+track=76+lap+track=72", "`track=72` repeats a house rule that is already given"),
        ("4n+deal=7", "`deal` takes one to three sizes from 2 to 6, as in 4-4-5, or `standard`"),
        ("4n+jack", "`jack` takes `own`, `rivals` or `any`"),
    ] {
        assert_eq!(text.parse::<Rules>().unwrap_err().to_string(), message);
    }
}

#[test]
fn seats_have_a_team_a_base_and_a_branch() {
    for (table, length, teams, seats) in [
        ("4n", 76, 2, "0:0:74 1:19:17 0:38:36 1:57:55"),
        ("3n", 76, 3, "0:0:74 1:19:17 2:38:36"),
        ("2n+track=100+branch=1", 100, 2, "0:0:99 1:50:49"),
    ] {
        let (rules, game) = (rules(table), jackaroo_rules::Game::new(rules(table)));
        let seat = |player| {
            let (base, branch) = (rules.base(player).unwrap(), rules.branch(player).unwrap());
            format!("{}:{base}:{branch}", game.team_of(player).number())
        };
        assert_eq!(rules.players().map(seat).collect::<Vec<_>>().join(" "), seats);
        assert_eq!((rules.track_length(), rules.track().len()), (length, length));
        assert_eq!((game.rules(), game.team_count()), (rules, teams));
        let stranger = player(game.player_count() as u8);
        assert_eq!((rules.base(stranger), rules.branch(stranger)), (None, None));
    }
}
