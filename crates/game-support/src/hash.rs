//! Hashing positions. Stored keys depend on this, so it never changes.

/// The finaliser of SplitMix64: each bit of `word` changes about half of the result's.
#[inline]
pub const fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let word = (word ^ word >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ word >> 31
}
