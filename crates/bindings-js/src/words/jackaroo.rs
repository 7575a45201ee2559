//! Cards and events in words.

use bindings_js::{Answer, json, load, parse_rules};
use jackaroo_rules::messages::Messages;
use jackaroo_rules::{Card, Event, Move, Rules};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::own_moves::selection;
use crate::words::{Voice, messages};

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
