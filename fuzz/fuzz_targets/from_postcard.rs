//! Every stored type, from postcard.

#![no_main]

use games_fuzz::stored::Stored;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| Stored::Postcard(bytes).load_as_every_type());
