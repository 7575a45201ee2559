//! Opponents, hints and reviews. Each call takes JSON too, so that it can run in a worker.

use std::time::Duration;

use any_game::game_bots::{Analyst, Budget, Level};
use any_game::{Game, View};
use game_table::Job;
use wasm_bindgen::prelude::*;

use crate::KIND;
use crate::host::{self, Answer, MoveText, Options, Sent, plain};

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn seen(view: &JsValue) -> Result<String, JsValue>;

    type Stopwatch;
    #[wasm_bindgen(catch, constructor)]
    fn new(ms: JsValue, now: JsValue) -> Result<Stopwatch, JsValue>;
    #[wasm_bindgen(method, getter)]
    fn ms(this: &Stopwatch) -> Option<f64>;
    #[wasm_bindgen(method)]
    fn elapsed(this: &Stopwatch) -> f64;
    #[wasm_bindgen(method, catch)]
    fn check(this: &Stopwatch) -> Result<(), JsValue>;
}

fn duration(ms: f64) -> Duration {
    Duration::from_nanos((ms * 1e6) as u64)
}

fn stopwatch(options: &Options) -> Answer<Stopwatch> {
    Ok(Stopwatch::new(options.get("ms"), options.get("now"))?)
}

/// What `search` finds within the budget that the options give.
fn within(options: &Options, search: impl FnOnce(Budget<'_>) -> JsValue) -> Answer {
    let (nodes, clock) = (options.whole("nodes", 0, u32::MAX)?, stopwatch(options)?);
    let time = clock.ms().map(duration);
    let mut budget = Budget::new(nodes.map(u64::from), time, || duration(clock.elapsed()));
    if let Some(lines) = options.whole("lines", 1, u32::MAX)? {
        budget = budget.lines(lines as usize);
    }
    let found = search(budget);
    Ok(clock.check().map(|()| found)?)
}

/// A legal move for the viewer, or in a game the player to move. `null` unless it is their turn.
#[wasm_bindgen(unchecked_return_type = "Move | null")]
pub fn choose(
    view: &Sent,
    #[wasm_bindgen(unchecked_optional_param_type = "ChooseOptions")] options: &JsValue,
) -> Answer {
    let options = Options::new(options, "level seed ms now")?;
    let level = options.whole("level", 1, Level::STRONGEST.number().into())?;
    let level = level.and_then(|number| Level::new(number as u8)).unwrap_or(Level::STRONGEST);
    let (seed, clock) = (host::seed64(&options.get("seed"))?, stopwatch(&options)?);
    let (view, limit) = (View::from_json(KIND, &seen(view)?)?, clock.ms());
    let chosen =
        view.choose_until(level, seed, &mut || limit.is_some_and(|ms| clock.elapsed() >= ms));
    Ok(clock.check().map(|()| plain(&chosen))?)
}

/// The best moves, and what they are worth. `null` unless it is the viewer's turn.
#[wasm_bindgen(unchecked_return_type = "Analysis | null")]
pub fn analyze(
    view: &Sent,
    #[wasm_bindgen(unchecked_optional_param_type = "AnalyzeOptions")] options: &JsValue,
) -> Answer {
    let options = Options::new(options, "nodes lines ms now")?;
    let view = View::from_json(KIND, &seen(view)?)?;
    within(&options, |budget| plain(&view.analyze(Analyst::new(), budget)))
}

/// Compares the viewer's move with the best found in `nodes`. `null` if they are too few.
#[wasm_bindgen(unchecked_return_type = "Verdict | null")]
pub fn judge(
    view: &Sent,
    r#move: &MoveText,
    #[wasm_bindgen(unchecked_optional_param_type = "SearchOptions")] options: &JsValue,
) -> Answer {
    let (options, view) = (Options::new(options, "nodes")?, View::from_json(KIND, &seen(view)?)?);
    let played = view.parse_move(&host::text(r#move, "the move")?)?;
    within(&options, |budget| plain(&view.judge(Analyst::new(), played, budget)))
}

/// Judges each move of a game, on what its player knew at the time.
#[wasm_bindgen(unchecked_return_type = "ReviewedMove[]")]
pub fn review(
    game: &Sent,
    #[wasm_bindgen(unchecked_optional_param_type = "SearchOptions")] options: &JsValue,
) -> Answer {
    let game = Game::from_json(KIND, &host::stored(game, "the game")?)?;
    within(&Options::new(options, "nodes")?, |budget| plain(&game.review(Analyst::new(), budget)))
}

/// Does the thinking that a table asked for, and gives the input to hand back to it.
#[wasm_bindgen(js_name = runJob, unchecked_return_type = "{ answer: Answer }")]
pub fn run_job(#[wasm_bindgen(unchecked_param_type = "Job | string")] job: &JsValue) -> Answer {
    let (job, clock) =
        (host::stored(job, "the job")?, stopwatch(&Options::new(&JsValue::UNDEFINED, "")?)?);
    Ok(host::parse(&Job::run_json(&job, || duration(clock.elapsed()).into())?))
}
