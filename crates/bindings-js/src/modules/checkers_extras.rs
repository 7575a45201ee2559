//! The translations and the bots of checkers.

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
use checkers_rules::{self as rules, Rules, messages::Messages};
use own_words::Switch;
use words::Voice;

const SWITCHES: &[(&str, Switch)] =
    &[("repetition", Rules::with_repetition_draw), ("no-progress", Rules::with_no_progress_draw)];

fn settings(messages: &Messages, rules: Rules) -> Vec<Setting<Rules>> {
    let captures = messages.options().filter_map(|option| {
        let rules = rules.with_captures(option.key.strip_prefix("captures=")?.parse().ok()?);
        Some(Choice { name: option.name, description: Some(option.description), rules })
    });
    let name = words::heading(messages, "captures");
    let captures = Setting::among("captures", name, captures.collect(), &rules);
    [captures].into_iter().chain(own_words::switches(messages, rules, SWITCHES)).collect()
}
