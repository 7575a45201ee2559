//! What only Jackaroo has.

mod game;

use bindings_js::{Answer, Fault, FaultCode, OrFault, json, load, parse_rules};
use game_trait::Player;
pub(crate) use jackaroo_rules::record::Record;
use jackaroo_rules::record::{ReadError, Reader};
use jackaroo_rules::{Diagram, Point, Position, Rules, View};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::common::record::RecordSummary;

pub(crate) fn start(rules: Option<&str>, position: Option<&str>) -> Answer<Position> {
    let rules: Option<Rules> = parse_rules(rules)?;
    let Some(text) = position else { return Ok(Position::new(rules.unwrap_or_default())) };
    let position: Position = text.parse().or_fault(FaultCode::InvalidPosition)?;
    match rules.filter(|&rules| rules != position.rules()) {
        None => Ok(position),
        Some(rules) => Err(Fault::new(
            FaultCode::InvalidPosition,
            &format_args!("the position is for the table {}, not {rules}", position.rules()),
        )),
    }
}

pub(crate) fn svg(diagram: Diagram, seat: Option<Player>) -> String {
    seat.map_or(diagram.svg(), |player| diagram.svg().seen_by(player)).to_string()
}

#[wasm_bindgen]
pub fn geometry(view: &str) -> Answer {
    Ok(json(&load::<View>(view)?.geometry()))
}

#[wasm_bindgen]
pub fn place_at(view: &str, x: i32, y: i32) -> Answer {
    Ok(json(&load::<View>(view)?.geometry().place_at(Point::new(x, y))))
}

/// Reads a record that this module wrote, whatever its size.
pub(crate) fn reread(text: &str) -> Result<Record, ReadError> {
    Reader::from_text(text).with_max_bytes(usize::MAX).into_record()
}

/// A record names its own rules.
#[wasm_bindgen]
pub fn read_record(bytes: &[u8], is_text: bool, _rules: Option<String>) -> Answer {
    let text = str::from_utf8(bytes).ok().filter(|_| is_text);
    let reader = text.map_or_else(|| Reader::from_bytes(bytes), Reader::from_text);
    Ok(json(&RecordSummary::of(&reader.into_record().or_fault(FaultCode::InvalidRecord)?)))
}
