//! The rules of checkers.

#![forbid(unsafe_code)]
#![allow(missing_docs, unreachable_pub, clippy::missing_errors_doc, reason = "private to `js/`")]

#[path = "../common/mod.rs"]
mod common;
#[path = "../board/mod.rs"]
mod family;
#[path = "../moves/mod.rs"]
mod moves;
#[path = "../moves/board.rs"]
mod own_moves;

use checkers_rules::pdn::Reader;
use checkers_rules::{self as rules, Rules};

use common::voice::Voice;

/// There is one game to assume.
fn assuming<S>(reader: Reader<S>, _: Option<Rules>) -> Reader<S> {
    reader
}
