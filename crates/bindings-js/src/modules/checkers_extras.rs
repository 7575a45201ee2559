//! The translations and the bots of checkers.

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
use checkers_rules::{self as rules, Game, Rules, messages::Messages};
use game_bots::checkers::checkers_engine::{Budget, Engine};
use game_bots::checkers::{EngineBot as Judge, bot};
use game_trait::{Observe, SeededRandom};
use own_words::Switch;
use wasm_bindgen::prelude::wasm_bindgen;
use words::Voice;

const DEFAULT_NODES: u64 = Budget::DEFAULT_NODES;

fn judge(nodes: u64) -> Judge {
    Judge::new().nodes(nodes)
}

#[wasm_bindgen]
pub fn analyze(view: &str, nodes: Option<u32>) -> Answer {
    let view = load(view)?;
    let game =
        Game::is_viewers_turn(&view).then(|| Game::determinize(&view, &mut SeededRandom::new(0)));
    let budget = Budget::nodes(nodes.map_or(DEFAULT_NODES, u64::from));
    let found = game.and_then(|game| Engine::new().analyze(&game, budget));
    Ok(json(&found.map(|found| analysis::Analysis {
        best_move: found.best_move(),
        score: found.score().into(),
        line: found.line().into(),
        depth: found.depth(),
        nodes: found.nodes(),
    })))
}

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
