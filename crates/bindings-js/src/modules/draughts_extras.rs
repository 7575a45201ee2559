//! The translations and the bots of draughts.

#![forbid(unsafe_code)]
#![allow(missing_docs, unreachable_pub, clippy::missing_errors_doc, reason = "private to `js/`")]

#[path = "../bots/analysis.rs"]
mod analysis;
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

use bindings_js::{Answer, Choice, Setting, json, load};
use draughts_rules::{self as rules, Game, Rules, messages::Messages};
use game_bots::{AlphaBeta, draughts::bot};
use own_words::Switch;
use wasm_bindgen::prelude::wasm_bindgen;
use words::Voice;

type Judge = AlphaBeta<Game>;

const DEFAULT_NODES: u64 = 20_000;

fn judge(nodes: u64) -> Judge {
    AlphaBeta::new(Game::evaluate).key(Game::search_key).nodes(nodes)
}

#[wasm_bindgen]
pub fn analyze(view: &str, nodes: Option<u32>) -> Answer {
    let found = judge(nodes.map_or(DEFAULT_NODES, u64::from)).best_line(&load(view)?);
    Ok(json(&found.map(|found| analysis::Analysis {
        best_move: found.analysis().best_move(),
        score: found.analysis().score(),
        line: found.moves().into(),
        depth: found.analysis().depth(),
        nodes: found.analysis().nodes(),
    })))
}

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
