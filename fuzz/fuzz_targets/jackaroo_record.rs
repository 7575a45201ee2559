//! A Jackaroo record.

#![no_main]

use games_fuzz::{accepted, assert_reads_back, jackaroo};
use jackaroo_rules::record::Record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read = Record::from_bytes(bytes);
    let record = accepted(read.as_ref()).unwrap_or_else(|| read.as_ref().unwrap_err().partial());
    assert_reads_back(record);
    record.warnings().iter().for_each(|warning| _ = accepted(Err::<(), _>(warning)));
    jackaroo::check_game(&record.to_game());
});
