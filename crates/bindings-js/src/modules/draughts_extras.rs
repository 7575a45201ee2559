//! The translations and the bots of draughts.

#![forbid(unsafe_code)]
#![allow(missing_docs, unreachable_pub, clippy::missing_errors_doc, reason = "private to `js/`")]

#[path = "../bots/mod.rs"]
mod bots;
#[path = "../moves/mod.rs"]
mod moves;
#[path = "../moves/board.rs"]
mod own_moves;
#[path = "../words/board.rs"]
mod own_words;
#[path = "../words/mod.rs"]
mod words;

use bindings_js::{Choice, Setting};
use draughts_rules::{self as rules, Rules, messages::Messages};
use own_words::Switch;
use words::Voice;

const SWITCHES: &[(&str, Switch)] = &[
    ("giveaway", Rules::with_giveaway),
    ("breakthrough", Rules::with_breakthrough),
    ("repetition", Rules::with_repetition_draw),
    ("no-progress", Rules::with_no_progress_draw),
    ("endgames", Rules::with_endgame_draws),
];

fn settings(messages: &Messages, rules: Rules) -> Vec<Setting<Rules>> {
    let with_same_switches = |other: Rules| {
        SWITCHES.iter().fold(other, |other, (_, with)| with(other, with(rules, true) == rules))
    };
    let variants = messages.options().filter_map(|option| {
        let rules = with_same_switches(Rules::new(option.key.parse().ok()?));
        Some(Choice { name: option.name, description: Some(option.description), rules })
    });
    let name = words::heading(messages, "variant");
    let variant = Setting::among("variant", name, variants.collect(), &rules);
    [variant].into_iter().chain(own_words::switches(messages, rules, SWITCHES)).collect()
}
