//! A form for choosing a table's rules.

use alloc::{string::String, string::ToString, vec::Vec};

use game_support::say;

use super::{Choice, Setting, Voice};
use crate::rules::{HouseOption, HouseRule, JackSwaps, Mode, Rules, RulesBuilder};

/// The players, the mode, then the house rules by group.
pub(super) fn form(rules: Rules, m: &Voice) -> Vec<Setting<Rules>> {
    let table = RulesBuilder::from(rules);
    let players = (2..=4).filter_map(|count| choice(count.to_string(), table.player_count(count)));
    let modes = [Mode::Normal, Mode::Complex].into_iter();
    let modes = modes.filter_map(|mode| choice(m.text(&mode), table.mode(mode)));
    let main = [
        Setting::among("players", say!(m, "setting-players"), players.collect(), &rules),
        Setting::among("mode", say!(m, "setting-mode"), modes.collect(), &rules),
    ];
    let mut options: Vec<_> = HouseOption::all().collect();
    options.sort_by_key(|option| option.group());
    let house = options.into_iter().map(|option| house_setting(rules, option, m));
    main.into_iter().chain(house).collect()
}

fn house_setting(rules: Rules, option: HouseOption, m: &Voice) -> Setting<Rules> {
    let text = m.catalogue.option(option.key());
    let bare = Rules::builder().player_count(rules.player_count()).mode(rules.mode());
    let others = rules.house_rules().filter(|rule| rule.option() != option);
    let without = others.fold(bare, RulesBuilder::house);
    let value = |rule: HouseRule| choice(m.text(&rule), without.house(rule));
    // `deal` lists only its usual values.
    let unlisted = option.value_in(rules).filter(|&own| option.values().all(|rule| rule != own));
    let choices: Vec<_> = option.values().chain(unlisted).filter_map(value).collect();
    let mut setting = match (&choices[..], without.build()) {
        ([on], Ok(off)) => Setting::switch(text, [off, on.rules], &rules),
        _ => Setting::of_option(text, choices, &rules),
    };
    for choice in &mut setting.choices {
        choice.is_idle = option.value_in(choice.rules).is_some_and(|rule| is_idle(rule, rules));
    }
    setting.grouped(m.text(&option.group()))
}

/// Whether the rest of `rules` leaves `rule` nothing to change.
fn is_idle(rule: HouseRule, rules: Rules) -> bool {
    use HouseRule::*;
    match rule {
        KingSweeps | FivePushes | TenBurns => rules.mode() == Mode::Complex,
        KingKillsOwn => rules.uses().sweep.is_empty(),
        FiveEnters => rules.uses().push.is_empty(),
        RedQueenBurns => rules.has(QueenBurns),
        Jack(JackSwaps::Rivals) => !rules.has_partners(),
        NoTeams => rules.player_count() < 4,
        PlayRight => rules.player_count() == 2,
        _ => false,
    }
}

fn choice(name: String, table: RulesBuilder) -> Option<Choice<Rules>> {
    Some(Choice::new(name, table.build().ok()?))
}
