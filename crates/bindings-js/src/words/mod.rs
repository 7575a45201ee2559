//! Putting things into words. A `voice` is the JSON of all that a JavaScript `Messages` holds.

use std::cell::RefCell;
use std::fmt::Display;

use bindings_js::{Answer, Fault, FaultCode, OrFault, json, load, parse_rules};
use game_trait::{Outcome, Player, Team, Turn};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::rules::Ending;
use crate::rules::messages::{Localize, Messages};

/// How many languages stay parsed.
const MAX_PARSED: usize = 16;

/// A language's tag, and an app's own catalogue.
type Language = (String, Option<String>);

thread_local! {
    static PARSED: RefCell<Vec<(Language, Messages)>> = const { RefCell::new(Vec::new()) };
}

fn parse(language: Language) -> Answer<Messages> {
    PARSED.with_borrow_mut(|parsed| {
        if let Some((_, messages)) = parsed.iter().find(|(known, _)| *known == language) {
            return Ok(messages.clone());
        }
        let messages = match &language {
            (tag, None) => Messages::new(tag),
            (tag, Some(catalogue)) => Messages::from_catalogue(tag, catalogue),
        };
        let messages = messages.or_fault(FaultCode::InvalidCatalogue)?;
        parsed.truncate(MAX_PARSED - 1);
        parsed.insert(0, (language, messages.clone()));
        Ok(messages)
    })
}

pub(crate) fn messages(voice: &str) -> Answer<Messages> {
    let (language, names, teams): (Language, Vec<String>, Option<String>) = load(voice)?;
    let mut messages = parse(language)?;
    for (seat, name) in (0..u8::MAX).zip(names) {
        messages = messages.with_name(Player::new(seat), &name);
    }
    Ok(crate::own_words::with_teams(messages, parse_rules(teams.as_deref())?))
}

/// The words that a refusal is given in.
pub(crate) struct Voice(Option<Messages>);

impl Voice {
    pub(crate) fn new(voice: Option<String>) -> Answer<Self> {
        voice.as_deref().map(messages).transpose().map(Self)
    }

    pub(crate) fn allow<T>(
        &self,
        verdict: Result<T, impl Display + Localize + Serialize>,
    ) -> Answer<T> {
        verdict.map_err(|reason| match &self.0 {
            Some(messages) => Fault::refusal(&reason).with_message(messages.text(&reason)),
            None => Fault::refusal(&reason),
        })
    }
}

/// Tries a change on a stored game, for the sake of its refusal in other words.
#[wasm_bindgen]
pub fn rehearse(stored: &str, change: &str, voice: Option<String>) -> Answer<()> {
    crate::moves::apply(&mut load(stored)?, change, &Voice::new(voice)?)
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Subject {
    Player(Player),
    Team(Team),
    Turn(Turn),
    Outcome(Outcome),
    Ending(Ending),
    Own(crate::own_words::Subject),
}

#[wasm_bindgen]
pub fn say(voice: &str, subject: &str) -> Answer {
    let messages = messages(voice)?;
    Ok(match load(subject)? {
        Subject::Player(player) => messages.text(&player),
        Subject::Team(team) => messages.text(&team),
        Subject::Turn(turn) => messages.text(&turn),
        Subject::Outcome(outcome) => messages.text(&outcome),
        Subject::Ending(ending) => messages.text(&ending),
        Subject::Own(subject) => subject.say(&messages),
    })
}

#[wasm_bindgen]
pub fn commentary(voice: &str, game: &str, from_ply: usize) -> Answer {
    Ok(json(&load::<crate::rules::Game>(game)?.commentary(&messages(voice)?, from_ply)))
}

#[wasm_bindgen]
pub fn settings(voice: &str, rules: Option<String>) -> Answer {
    let rules = parse_rules(rules.as_deref())?.unwrap_or_default();
    Ok(json(&messages(voice)?.settings(rules)))
}

#[wasm_bindgen]
pub fn format(voice: &str, id: &str, variables: &str) -> Answer<Option<String>> {
    let variables: Vec<(String, String)> = load(variables)?;
    let variables = variables.iter().map(|(name, value)| (name.as_str(), value as &dyn Display));
    Ok(messages(voice)?.format(id, &variables.collect::<Vec<_>>()))
}

#[wasm_bindgen]
pub fn language(voice: &str) -> Answer {
    Ok(messages(voice)?.language().into())
}

#[wasm_bindgen]
pub fn is_right_to_left(voice: &str) -> Answer<bool> {
    Ok(messages(voice)?.is_right_to_left())
}

#[wasm_bindgen]
pub fn languages() -> String {
    json(Messages::LANGUAGES)
}

#[wasm_bindgen]
pub fn built_in_catalogue(language: &str) -> Option<String> {
    Messages::built_in_catalogue(language)
}
