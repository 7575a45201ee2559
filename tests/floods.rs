//! Every reader refuses 100 MB of rubbish. PDN has the same test beside its limits.

use checkers_rules as checkers;
use game_trait::{Random, SeededRandom};
use jackaroo_rules as jackaroo;

const SIZE: usize = 100_000_000;

fn assert_refused(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let reasons = [
        text.parse::<checkers::Position>().unwrap_err().to_string(),
        text.parse::<checkers::Move>().unwrap_err().to_string(),
        text.parse::<checkers::Rules>().unwrap_err().to_string(),
        text.parse::<jackaroo::Position>().unwrap_err().to_string(),
        text.parse::<jackaroo::Move>().unwrap_err().to_string(),
        text.parse::<jackaroo::Rules>().unwrap_err().to_string(),
        text.parse::<jackaroo::Deal>().unwrap_err().to_string(),
        jackaroo::record::Record::from_bytes(bytes).unwrap_err().to_string(),
        serde_json::from_slice::<checkers::Game>(bytes).unwrap_err().to_string(),
        serde_json::from_slice::<jackaroo::Game>(bytes).unwrap_err().to_string(),
        serde_json::from_slice::<jackaroo::View>(bytes).unwrap_err().to_string(),
        postcard::from_bytes::<checkers::Game>(bytes).unwrap_err().to_string(),
        postcard::from_bytes::<jackaroo::Game>(bytes).unwrap_err().to_string(),
        postcard::from_bytes::<jackaroo::View>(bytes).unwrap_err().to_string(),
    ];
    assert!(reasons.iter().all(|reason| reason.len() < 400), "a reason repeats the input");
}

#[test]
#[ignore = "slow"]
fn floods_are_refused() {
    for byte in *b"1a[({" {
        assert_refused(&vec![byte; SIZE]);
    }
    let mut random = SeededRandom::new(1);
    assert_refused(&Vec::from_iter((0..SIZE / 8).flat_map(|_| random.next_u64().to_le_bytes())));
}
