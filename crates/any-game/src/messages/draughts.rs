//! The words for a draughts refusal that names squares or moves.
//!
//! A name does not tell its board, nor a path its victims, so such a refusal cannot be loaded as its
//! own type. But its message is called as its variant is, and needs only the names.

use alloc::{format, string::String, vec::Vec};
use core::fmt::Display;

use draughts_rules::Priority;
use draughts_rules::messages::Messages;
use serde_json::Value;

use crate::refusal::variant_of;

pub(super) fn named_reason(m: &Messages, reason: &Value) -> Option<String> {
    match variant_of(reason) {
        ("ambiguous", Value::Array(captures)) => {
            let captures: Vec<&str> = captures.iter().map(Value::as_str).collect::<Option<_>>()?;
            let (from, to) = squares(captures.first()?).next().zip(squares(captures[0]).last())?;
            Some(draughts_core::messages::ambiguous_between(m, from, to, captures.iter()))
        }
        ("better_capture", data) => {
            forced(m, &format!("forced_{}", data["priority"].as_str()?), data["capture"].as_str()?)
        }
        ("capture_forced", Value::String(capture)) => {
            let priority = m.table().and_then(|rules| rules.variant().priorities().first());
            let is_longest =
                priority == Some(&Priority::MostPieces) && squares(capture).count() > 2;
            forced(m, if is_longest { "forced_most_pieces" } else { "capture_forced" }, capture)
        }
        (code, Value::String(square)) => say(m, code, &[("square", square)]),
        (code, data) => {
            let fields = data.as_object().into_iter().flatten();
            let names = fields.map(|(field, name)| match name {
                Value::String(name) => Some((field.as_str(), name as &dyn Display)),
                _ => None,
            });
            say(m, code, &names.collect::<Option<Vec<_>>>()?)
        }
    }
}

fn forced(m: &Messages, code: &str, capture: &str) -> Option<String> {
    // Each hop takes one piece.
    say(m, code, &[("capture", &capture), ("count", &(squares(capture).count() - 1))])
}

fn squares(capture: &str) -> impl Iterator<Item = &str> {
    capture.split(['x', ':'])
}

fn say(m: &Messages, code: &str, names: &[(&str, &dyn Display)]) -> Option<String> {
    m.format(&code.replace('_', "-"), names)
}
