//! The options describe themselves, and each one works wherever a table is written or read.

use jackaroo_rules::record::Record;
use jackaroo_rules::{Game, HouseOption, HouseRule, RoundSizes, Rules, RulesError, SeededRandom};

use crate::common::{advance, every_value, player, random_rules};

#[test]
fn every_value_builds_and_reads_back() {
    for option in HouseOption::all() {
        for rule in every_value(option) {
            let rules = Rules::builder().house(rule).build().unwrap();
            assert_eq!((rule.option(), option.value_in(rules)), (option, Some(rule)));
            assert_eq!(
                (rule.to_string().parse(), rules.to_string().parse()),
                (Ok(rule), Ok(rules))
            );
            let departs = option.default_value() != Some(rule);
            assert!(rules.has(rule) && rules.house_rules().eq(departs.then_some(rule)), "{rule}");
        }
    }
}

#[test]
fn the_options_that_take_values_give_them_and_their_default() {
    let valued = HouseOption::all().filter_map(|option| {
        Some(format!("{option} {} {}", option.values().count(), option.default_value()?))
    });
    let expected = [
        "track=N 10 track=76",
        "branch=N 2 branch=2",
        "blockade=same|any|off 3 blockade=same",
        "deal=N[-N[-N]] 6 deal=standard",
        "jack=own|rivals|any 3 jack=own",
    ];
    assert_eq!(Vec::from_iter(valued), expected);
    assert_eq!(HouseOption::all().len(), 25);
    assert_eq!(HouseRule::LowAce.option().description(), "The Ace has no 11.");
}

#[test]
fn an_unknown_rule_is_answered_with_every_option() {
    let message = "4n+jokers=2".parse::<Rules>().unwrap_err().to_string();
    let listed = message.strip_prefix("there is no house rule `jokers`: the rules are ").unwrap();
    assert!(listed.split(", ").eq(HouseOption::all().map(|option| option.to_string())));
}

#[test]
fn rounds_are_one_to_three_sizes_from_two_to_six() {
    for text in
        ["deal", "deal=", "deal=1", "deal=7", "deal=4-", "deal=4-0", "deal=4-4-4-4", "deal=+4"]
    {
        assert_eq!(text.parse::<HouseRule>(), Err(RulesError::Deal), "{text}");
    }
    assert_eq!(RoundSizes::new(&[]), Err(RulesError::Deal));
    assert_eq!(" 2 - 6 ".parse::<RoundSizes>().unwrap().sizes(), [2, 6]);
    assert_eq!("jack=mine".parse::<HouseRule>(), Err(RulesError::Jack));
}

#[test]
fn games_under_any_mix_are_saved_viewed_and_drawn() {
    let mut random = SeededRandom::new(1);
    for _ in 0..60 {
        let mut game = Game::new(random_rules(&mut random));
        (0..120).for_each(|_| _ = advance(&mut game, &mut random));
        (0..15).for_each(|_| _ = game.undo());
        let record: Record = Record::from_game(&game).to_string().parse().unwrap();
        assert_eq!(record.to_game(), game);
        let view = game.view(player(1).into());
        assert!(view.diagram().to_string().contains(&game.rules().to_string()));
        #[cfg(feature = "svg")]
        assert_eq!(
            view.diagram().svg().to_string().matches(r#"class="marble""#).count(),
            5 * game.rules().player_count()
        );
        #[cfg(feature = "serde")]
        {
            let sent = (game.clone(), view, game.events(view.viewer(), 0));
            assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&sent).unwrap()), Ok(sent));
        }
    }
}

#[cfg(feature = "serde")]
#[test]
fn an_option_can_be_sent_to_a_settings_screen() {
    let option = HouseRule::Branch(1).option();
    let expected = serde_json::json!({
        "key": "branch",
        "group": "movement",
        "description": option.description(),
        "values": ["branch=1", "branch=2"],
        "default": "branch=2",
    });
    assert_eq!(serde_json::to_value(option).unwrap(), expected);
}
