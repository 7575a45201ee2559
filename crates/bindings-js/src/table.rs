//! A game among people. Its protocol is the same on every host, so its keys stay as Rust has them.

use game_table::{Input, Millis};
use wasm_bindgen::prelude::*;

use crate::KIND;
use crate::host::{self, Answer};

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = setupOf)]
    fn setup_of(setup: &JsValue, kind: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(catch, js_name = jsonOf)]
    fn json_of(value: &JsValue, name: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(catch, js_name = timeOf)]
    fn time_of(now: &JsValue) -> Result<f64, JsValue>;
    #[wasm_bindgen(catch, js_name = runWith)]
    fn run_with(run_job: &JsValue, job: &str) -> Result<String, JsValue>;
}

/// Seats, clocks, offers, bots and fair deals around a game. It does no I/O.
#[wasm_bindgen]
pub struct Table(game_table::Table);

#[wasm_bindgen]
impl Table {
    /// By default, one person against bots. Leave out the `secret`, unless it is for a test.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Partial<Setup>")] setup: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Uint8Array")] secret: &JsValue,
    ) -> Answer<Self> {
        Ok(Self(game_table::Table::new_json(&setup_of(setup, KIND.name())?, host::key(secret)?)?))
    }

    /// Loads what `save` gave, or an output's `store`.
    pub fn restore(saved: &host::Text) -> Answer<Self> {
        Ok(Self(game_table::Table::restore(&host::stored(saved, "the table")?)?))
    }

    /// The table as JSON, with every secret.
    pub fn save(&self) -> String {
        self.0.save()
    }

    /// Takes an input at `now`, by default `Date.now()`. It never thinks: `runJob` does.
    #[wasm_bindgen(unchecked_return_type = "Output")]
    pub fn handle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Input")] input: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] now: &JsValue,
    ) -> Answer {
        let (input, now) = (json_of(input, "the input")?, Millis(time_of(now)? as u64));
        Ok(host::parse(&self.0.handle_json(&input, now)?))
    }

    /// As `handle`, but it has `runJob` do the thinking, so the bots' moves come in one message.
    #[wasm_bindgen(unchecked_return_type = "Output")]
    pub fn settle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Input")] input: &JsValue,
        #[wasm_bindgen(js_name = runJob, unchecked_param_type = "RunJob")] run_job: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] now: &JsValue,
    ) -> Answer {
        let (input, first) = (Input::from_json(&json_of(input, "the input")?)?, time_of(now)?);
        let clock = || Millis(time_of(now).unwrap_or(first) as u64);
        let answer = |job| Answer::Ok(Input::from_json(&run_with(run_job, &host::json(&job))?)?);
        // A copy, so that a job that fails changes nothing.
        let mut table = self.0.clone();
        let output = table.settle_by(input, clock, answer)?;
        self.0 = table;
        Ok(host::parse(&host::json(&output)))
    }
}

/// Checks that a finished game's deals were fixed before it began, or throws why not.
#[cfg(feature = "jackaroo")]
#[wasm_bindgen(js_name = verifyDeals)]
pub fn verify_deals(
    #[wasm_bindgen(unchecked_param_type = "Evidence")] evidence: &JsValue,
) -> Answer<()> {
    Ok(game_table::Evidence::verify_json(&host::stored(evidence, "the evidence")?)?)
}
