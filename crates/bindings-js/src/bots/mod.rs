//! The levels, analyses and reviews of the module's game.

use std::time::Duration;

use bindings_js::{Answer, Fault, json, load};
use game_bots::{Analyst, Bot, Budget, Playable};
use game_trait::Observe;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::rules::{Game, View};

#[wasm_bindgen]
extern "C" {
    /// The clock that the caller gave.
    #[wasm_bindgen(typescript_type = "{ elapsed(): number }")]
    pub type Clock;

    /// The milliseconds since the call began.
    #[wasm_bindgen(method)]
    fn elapsed(this: &Clock) -> f64;
}

#[wasm_bindgen]
pub fn choose(view: &str, level: &str, seed: u64, ms: Option<f64>, clock: &Clock) -> Answer {
    let mut is_late = || ms.is_some_and(|ms| clock.elapsed() >= ms);
    Ok(json(&Game::bot(load(level)?).seed(seed).choose_until(&load(view)?, &mut is_late)))
}

#[wasm_bindgen]
pub fn analyze(
    view: &str,
    nodes: Option<u32>,
    lines: usize,
    ms: Option<f64>,
    clock: &Clock,
) -> Answer {
    let time = |ms: f64| Duration::from_nanos((ms * 1e6) as u64);
    let budget = Budget::new(nodes.map(u64::from), ms.map(time), || time(clock.elapsed()));
    Ok(json(&Analyst::new().analyze::<Game>(&load(view)?, budget.lines(lines))))
}

#[wasm_bindgen]
pub fn judge(view: &str, text: &str, nodes: Option<u32>) -> Answer {
    let view: View = load(view)?;
    if !Game::is_viewers_turn(&view) {
        return Err(Fault::out_of_turn());
    }
    // Every guess at the secrets allows the viewer the same moves.
    let guess = Game::determinize(&view, &mut game_trait::SeededRandom::new(0));
    let played = guess.parse_move(text).map_err(|why| Fault::refusal(&why))?;
    Ok(json(&Analyst::new().judge::<Game>(&view, played, budget(nodes))))
}

#[wasm_bindgen]
pub fn review(game: &str, nodes: Option<u32>) -> Answer {
    Ok(json(&Analyst::new().review(&load::<Game>(game)?, budget(nodes))))
}

fn budget(nodes: Option<u32>) -> Budget<'static> {
    nodes.map(|nodes| Budget::nodes(nodes.into())).unwrap_or_default()
}
