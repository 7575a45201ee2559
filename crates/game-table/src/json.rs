//! Each call again with JSON in and out, so that a binding only passes text along.

use any_game::{BadInput, Refusal};
use serde::{Deserialize, Serialize};

use crate::{Evidence, Input, Job, Millis, Table};

/// The longest text that a connection may send.
pub const MAX_REQUEST_BYTES: usize = 4096;

/// The longest JSON of a setup, an input, a job or evidence.
const MAX_JSON_BYTES: usize = 4 << 20;

/// The longest stored table.
pub(crate) const MAX_STORED_BYTES: usize = 16 << 20;

/// `what` names the type, for the refusal.
pub(crate) fn parse<'a, T: Deserialize<'a>>(
    what: &str,
    json: &'a str,
    max_bytes: usize,
) -> Result<T, Refusal> {
    let parsed = if json.len() > max_bytes {
        Err(format!("it is over {max_bytes} bytes"))
    } else {
        serde_json::from_str(json).map_err(|error| error.to_string())
    };
    parsed.map_err(|why| BadInput::InvalidData.saying(format_args!("that is no {what}: {why}")))
}

pub(crate) fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key of the protocol is text")
}

impl Table {
    /// [`new`](Self::new), from the JSON of a [`Setup`](crate::Setup).
    ///
    /// # Errors
    /// It is none, or as `new`.
    pub fn new_json(setup: &str, secret: [u8; 32]) -> Result<Self, Refusal> {
        Self::new(parse("setup", setup, MAX_JSON_BYTES)?, secret)
    }

    /// [`handle`](Self::handle), from the JSON of an [`Input`](Input) to that of an output.
    ///
    /// # Errors
    /// It is none, or as `handle`.
    pub fn handle_json(&mut self, input: &str, now: Millis) -> Result<String, Refusal> {
        Ok(write(&self.handle(Input::from_json(input)?, now)?))
    }

    /// [`settle`](Self::settle), in the same way.
    ///
    /// # Errors
    /// As [`handle_json`](Self::handle_json).
    pub fn settle_json(
        &mut self,
        input: &str,
        clock: impl Fn() -> Millis,
    ) -> Result<String, Refusal> {
        Ok(write(&self.settle(Input::from_json(input)?, clock)?))
    }
}

impl Input {
    /// The input that has this JSON.
    ///
    /// # Errors
    /// It is none.
    pub fn from_json(input: &str) -> Result<Self, Refusal> {
        parse("input", input, MAX_JSON_BYTES)
    }
}

impl Job {
    /// [`run`](Self::run), from the JSON of a job to that of the input which answers it.
    ///
    /// # Errors
    /// It is none, or as `run`.
    pub fn run_json(job: &str, clock: impl Fn() -> Millis) -> Result<String, Refusal> {
        let answer = parse::<Self>("job", job, MAX_JSON_BYTES)?.run(clock)?;
        Ok(write(&Input::Answer(answer)))
    }
}

impl Evidence {
    /// [`verify`](Self::verify), from JSON.
    ///
    /// # Errors
    /// It is no evidence, or as `verify`.
    pub fn verify_json(evidence: &str) -> Result<(), Refusal> {
        parse::<Self>("evidence", evidence, MAX_JSON_BYTES)?.verify()
    }
}
