//! Every stored type, from JSON.

#![no_main]

use games_fuzz::stored::Stored;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| Stored::Json(bytes).load_as_every_type());
