//! The rules of the other draughts games.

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

use draughts_rules::pdn::Reader;
use draughts_rules::{self as rules, Rules};

use common::voice::Voice;

fn assuming<S>(reader: Reader<S>, rules: Option<Rules>) -> Reader<S> {
    rules.into_iter().fold(reader, Reader::assuming)
}
