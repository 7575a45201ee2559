//! A record is kept in JavaScript as its text, and read again for each change.

use bindings_js::{Answer, FaultCode, OrFault, json};
use game_trait::Outcome;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::slots::{put, with_game};
use crate::family::{Record, reread};

/// All that can be asked of a record without its game.
#[derive(Serialize)]
pub(crate) struct RecordSummary {
    text: String,
    tags: Vec<(String, String)>,
    outcome: Option<Outcome>,
    warnings: Vec<ReadWarning>,
}

/// Something that the reader had to repair or guess.
#[derive(Serialize)]
struct ReadWarning {
    /// What kind of thing, such as `not_utf8`.
    code: String,
    /// The line of the file, from 1.
    line: u64,
    /// The warning in English, with its line.
    message: String,
}

/// The first string in a variant's JSON is its name.
fn variant_name(variant: &impl Serialize) -> String {
    json(variant).split('"').nth(1).unwrap_or_default().into()
}

impl RecordSummary {
    pub(crate) fn of(record: &Record) -> Self {
        let warnings = record.warnings().iter().map(|warning| ReadWarning {
            code: variant_name(warning.kind()),
            line: warning.line(),
            message: warning.to_string(),
        });
        Self {
            text: record.to_string(),
            tags: record.tags().map(|(name, value)| (name.into(), value.into())).collect(),
            outcome: record.outcome(),
            warnings: warnings.collect(),
        }
    }
}

fn own(text: &str) -> Answer<Record> {
    reread(text).or_fault(FaultCode::InvalidRecord)
}

/// The record of a game, with the tags and notes of an `earlier` one.
#[wasm_bindgen]
pub fn record_game(slot: usize, earlier: Option<String>) -> Answer {
    let mut record = earlier.as_deref().map(own).transpose()?;
    with_game(slot, |game| {
        let record = record.get_or_insert_with(|| Record::from_game(game));
        record.set_game(game);
        Ok(json(&RecordSummary::of(record)))
    })
}

#[wasm_bindgen]
pub fn replay_record(slot: usize, record: &str) -> Answer<()> {
    own(record).map(|record| put(slot, record.to_game()))
}

#[wasm_bindgen]
pub fn edit_tag(record: &str, name: &str, value: Option<String>) -> Answer {
    let mut record = own(record)?;
    let edited = match value {
        Some(value) => record.set_tag(name, &value),
        None => record.remove_tag(name),
    };
    edited.or_fault(FaultCode::InvalidTag).map(|()| json(&RecordSummary::of(&record)))
}
