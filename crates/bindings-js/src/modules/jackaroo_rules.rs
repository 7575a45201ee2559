//! The rules of Jackaroo.

#![forbid(unsafe_code)]
#![allow(missing_docs, unreachable_pub, clippy::missing_errors_doc, reason = "private to `js/`")]

#[path = "../common/mod.rs"]
mod common;
#[path = "../jackaroo/mod.rs"]
mod family;
#[path = "../moves/mod.rs"]
mod moves;
#[path = "../moves/jackaroo.rs"]
mod own_moves;

use common::voice::Voice;
use jackaroo_rules as rules;
