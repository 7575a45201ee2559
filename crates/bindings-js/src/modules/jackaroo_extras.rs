//! The translations and the bots of Jackaroo.

#![forbid(unsafe_code)]
#![allow(missing_docs, unreachable_pub, clippy::missing_errors_doc, reason = "private to `js/`")]

#[path = "../bots/mod.rs"]
mod bots;
#[path = "../moves/mod.rs"]
mod moves;
#[path = "../moves/jackaroo.rs"]
mod own_moves;
#[path = "../words/jackaroo.rs"]
mod own_words;
#[path = "../words/mod.rs"]
mod words;

use jackaroo_rules as rules;
use words::Voice;
