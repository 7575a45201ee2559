//! Cards, events and house rules in words.

use bindings_js::{Answer, Choice, Setting, json, load, parse_rules};
use game_trait::Viewer;
use jackaroo_rules::messages::{Messages, OptionText};
use jackaroo_rules::{Card, Event, Game, HouseOption, HouseRule, Mode, Move, Rules, RulesBuilder};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::own_moves::selection;
use crate::words::{Voice, heading, messages};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Subject {
    Card(Card),
    Move(Move),
    Event(Event),
}

impl Subject {
    pub(crate) fn say(self, messages: &Messages) -> String {
        match self {
            Self::Card(card) => messages.text(&card),
            Self::Move(mv) => messages.text(&mv),
            Self::Event(event) => messages.text(&event),
        }
    }
}

pub(crate) fn with_teams(messages: Messages, rules: Option<Rules>) -> Messages {
    rules.into_iter().fold(messages, Messages::with_teams_of)
}

#[wasm_bindgen]
pub fn card_uses(voice: &str, card: &str, rules: &str) -> Answer {
    Ok(json(
        &messages(voice)?.card_uses(load(card)?, parse_rules(Some(rules))?.unwrap_or_default()),
    ))
}

#[wasm_bindgen]
pub fn say_stage(voice: &str, view: &str, taps: &str) -> Answer {
    Ok(messages(voice)?.text(&selection(view, taps, &Voice::new(None)?)?.stage()))
}

/// One line for each move. Deals and the ending are no move's doing.
pub(crate) fn commentary(messages: &Messages, game: &Game, from_ply: usize) -> Vec<String> {
    let mut moves = vec![Vec::new(); game.ply().saturating_sub(from_ply)];
    for logged in game.events(Viewer::Spectator, from_ply) {
        if !matches!(logged.event, Event::Dealt { .. } | Event::Ended { .. }) {
            moves[logged.ply - from_ply].push(logged.event);
        }
    }
    moves.iter().map(|events| messages.text(&events[..])).collect()
}

pub(crate) fn settings(messages: &Messages, rules: Rules) -> Vec<Setting<Rules>> {
    let table = RulesBuilder::from(rules);
    let players = (2..=4).filter_map(|count| choice(count.to_string(), table.player_count(count)));
    let modes = [Mode::Normal, Mode::Complex].into_iter();
    let modes = modes.filter_map(|mode| choice(messages.text(&mode), table.mode(mode)));
    let main = [("players", players.collect()), ("mode", modes.collect())];
    let mut options: Vec<_> = HouseOption::all().collect();
    options.sort_by_key(|option| option.group());
    main.into_iter()
        .map(|(key, choices)| Setting::among(key, heading(messages, key), choices, &rules))
        .chain(options.into_iter().map(|option| house_setting(messages, rules, option)))
        .collect()
}

fn choice(name: String, table: RulesBuilder) -> Option<Choice<Rules>> {
    Some(Choice::new(name, table.build().ok()?))
}

fn house_setting(messages: &Messages, rules: Rules, option: HouseOption) -> Setting<Rules> {
    let OptionText { key, name, description, .. } = messages.option(option);
    let bare = Rules::builder().player_count(rules.player_count()).mode(rules.mode());
    let others = rules.house_rules().filter(|rule| rule.option() != option);
    let without = others.fold(bare, RulesBuilder::house);
    let value = |rule: HouseRule| choice(messages.text(&rule), without.house(rule));
    // `deal` lists only its usual values.
    let unlisted = option.value_in(rules).filter(|&own| option.values().all(|rule| rule != own));
    let choices: Vec<_> = option.values().chain(unlisted).filter_map(value).collect();
    let setting = match (&choices[..], without.build()) {
        ([on], Ok(off)) => Setting::switch(key, name, [off, on.rules], &rules),
        _ => Setting::among(key, name, choices, &rules),
    };
    Setting { group: Some(messages.text(&option.group())), ..setting.described(description) }
}
