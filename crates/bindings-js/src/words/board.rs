//! What checkers and draughts put into words alike.

use bindings_js::Setting;
use game_trait::GameState;
use serde::Deserialize;

use crate::rules::messages::{Messages, OptionText};
use crate::rules::{Game, Piece, Rules};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Subject {
    Piece(Piece),
}

impl Subject {
    pub(crate) fn say(self, messages: &Messages) -> String {
        let Self::Piece(piece) = self;
        messages.text(&piece)
    }
}

/// Each side plays alone.
pub(crate) fn with_teams(messages: Messages, _: Option<Rules>) -> Messages {
    messages
}

pub(crate) fn commentary(messages: &Messages, game: &Game, from_ply: usize) -> Vec<String> {
    let mut position = *game.start();
    let effects = game
        .moves()
        .filter_map(|mv| position.effects(mv).ok().inspect(|_| position.play_unchecked(mv)));
    effects.skip(from_ply).map(|effects| messages.text(&effects)).collect()
}

/// Turns an option of the rules on or off.
pub(crate) type Switch = fn(Rules, bool) -> Rules;

/// The options that are `switches`, by their keys.
pub(crate) fn switches(
    messages: &Messages,
    rules: Rules,
    switches: &[(&str, Switch)],
) -> impl Iterator<Item = Setting<Rules>> {
    messages.options().filter_map(move |OptionText { key, name, description, .. }| {
        let (_, with) = switches.iter().find(|(known, _)| *known == key)?;
        let values = [with(rules, false), with(rules, true)];
        Some(Setting::switch(key, name, values, &rules).described(description))
    })
}
