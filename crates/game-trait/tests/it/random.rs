//! The seeded stream, and sampling from any stream.

use game_trait::{Random, SeededRandom};

fn draws(mut random: SeededRandom) -> [u64; 40] {
    std::array::from_fn(|_| random.next_u64())
}

#[test]
fn seed_zero_is_the_published_chacha8_stream_of_a_zero_key() {
    let mut random = SeededRandom::new(0);
    assert_eq!(random.next_u64().to_le_bytes(), [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]);
    assert_eq!(random.next_u64().to_le_bytes(), [0x7f, 0x5b, 0xb8, 0xe8, 0x1f, 0x09, 0xa5, 0xa1]);
}

#[test]
fn a_seed_is_the_start_of_the_key() {
    let mut key = [0; 32];
    key[..2].copy_from_slice(&[0x34, 0x12]);
    assert_eq!(draws(SeededRandom::new(0x1234)), draws(SeededRandom::from_key(key)));
}

#[test]
fn streams_differ_and_start_from_their_beginning() {
    let mut used = SeededRandom::new(5);
    used.next_u64();
    assert_eq!(draws(used.with_stream(0)), draws(SeededRandom::new(5)));
    assert_ne!(draws(used.with_stream(1)), draws(used.with_stream(2)));
}

#[test]
fn saved_bytes_go_on_from_any_point() {
    let mut random = SeededRandom::from_key(std::array::from_fn(|i| i as u8)).with_stream(0x0102);
    for drawn in 0..70 {
        let bytes = random.to_bytes();
        assert_eq!(bytes[30..], [30, 31, 2, 1, 0, 0, 0, 0, 0, 0, drawn, 0, 0, 0, 0, 0, 0, 0]);
        assert_eq!(draws(SeededRandom::from_bytes(bytes)), draws(random.clone()));
        random.next_u64();
    }
    assert_eq!(SeededRandom::from_bytes([255; 48]).to_bytes(), [255; 48]);
}

#[test]
fn debug_output_does_not_foretell_the_stream() {
    assert_eq!(format!("{:?}", SeededRandom::new(12345)), "SeededRandom { .. }");
}

#[cfg(feature = "serde")]
#[test]
fn the_stored_form_is_validated() {
    let random = SeededRandom::new(0xab1f).with_stream(9);
    let json = serde_json::to_string(&random).unwrap();
    assert!(json.starts_with("\"chacha8:1fab00"), "{json}");
    assert_eq!(serde_json::from_str::<SeededRandom>(&json).unwrap(), random);
    for broken in
        [json.replace("1fab", "1fa"), json.replace("1fab", "1fab0"), json.replace("1fab", "1fag")]
    {
        assert!(serde_json::from_str::<SeededRandom>(&broken).is_err(), "{broken}");
    }
}

/// The number drawn from `bits`, and how many of them were used.
fn below(bound: usize, bits: &[u64]) -> (usize, usize) {
    let mut used = 0;
    let mut source = || {
        used += 1;
        bits[(used - 1).min(bits.len() - 1)]
    };
    (source.below(bound), used)
}

#[test]
fn below_scales_the_bits_to_the_bound() {
    assert_eq!(below(10, &[u64::MAX]), (9, 1));
    assert_eq!(below(10, &[u64::MAX / 4]), (2, 1));
    assert_eq!((below(1, &[0]), below(0, &[7])), ((0, 1), (0, 1)));
}

#[test]
fn below_redraws_exactly_the_surplus() {
    // 2⁶⁴ leaves 1 over when divided by 3, so of the low halves 0, 1 and 2 only 0 is redrawn.
    let low_half_one = (u64::MAX / 3) * 2 + 1;
    assert_eq!(below(3, &[0, 0, u64::MAX / 2]), (1, 3));
    assert_eq!(below(3, &[low_half_one, 0]), (2, 1));
    assert_eq!(below(4, &[0]), (0, 1));
}

#[test]
fn a_stuck_source_does_not_hang() {
    assert_eq!(below(3, &[0]).0, 0);
}
