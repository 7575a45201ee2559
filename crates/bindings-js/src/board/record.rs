//! Reading PDN.

use bindings_js::{Answer, Fault, FaultCode, OrFault, json, parse_rules};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::common::record::RecordSummary;
pub(crate) use crate::rules::pdn::Record;
use crate::rules::pdn::{ReadError, Reader};

/// Reads a record that this module wrote, whatever its size.
pub(crate) fn reread(text: &str) -> Result<Record, ReadError> {
    Reader::from_text(text).with_max_bytes(usize::MAX).with_max_notes(usize::MAX).into_record()
}

fn reader(bytes: &[u8], is_text: bool, rules: Option<String>) -> Answer<Reader<&[u8]>> {
    let text = str::from_utf8(bytes).ok().filter(|_| is_text);
    let reader = text.map_or_else(|| Reader::from_bytes(bytes), Reader::from_text);
    Ok(crate::assuming(reader, parse_rules(rules.as_deref())?))
}

#[wasm_bindgen]
pub fn read_record(bytes: &[u8], is_text: bool, rules: Option<String>) -> Answer {
    let record = reader(bytes, is_text, rules)?.into_record().or_fault(FaultCode::InvalidRecord)?;
    Ok(json(&RecordSummary::of(&record)))
}

#[wasm_bindgen]
pub fn read_records(bytes: &[u8], is_text: bool, rules: Option<String>) -> Answer {
    let summary = |game: Result<Record, ReadError>| match game {
        Ok(record) => json(&RecordSummary::of(&record)),
        Err(error) => json(&Fault::new(FaultCode::InvalidRecord, &error)),
    };
    Ok(reader(bytes, is_text, rules)?.map(summary).collect::<Vec<_>>().join("\n"))
}

/// The moves and the notes of a record that this module wrote.
#[wasm_bindgen]
pub fn main_line(record: &str) -> Answer {
    Ok(json(reread(record).or_fault(FaultCode::InvalidRecord)?.main_line()))
}
