//! The supplied generator.

use core::fmt;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::Random;

/// A generator whose stream is the same on every platform and in every release: ChaCha8.
///
/// A server should use [`from_key`](Self::from_key) with 32 bytes from the operating system, as
/// players can guess a small seed from their cards. To go on after a restart, save the generator with
/// the game. Saved bytes foretell every deal: keep them secret.
///
/// ```
/// use game_trait::{Random, SeededRandom};
///
/// let mut random = SeededRandom::new(7);
/// random.next_u64();
/// let mut restored = SeededRandom::from_bytes(random.to_bytes());
/// assert_eq!(restored.next_u64(), random.next_u64());
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct SeededRandom(ChaCha8Rng);

impl SeededRandom {
    /// The generator whose key is `seed`, least significant byte first, followed by zeros.
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self::from_key(key)
    }

    /// The generator with a full 32-byte seed.
    pub fn from_key(key: [u8; 32]) -> Self {
        Self(ChaCha8Rng::from_seed(key))
    }

    /// The start of one of this seed's independent streams. A new generator is on stream 0.
    ///
    /// Give each game or thread a stream, and the results do not depend on scheduling. Streams
    /// do not nest: the result depends on the seed and on `stream` alone.
    #[must_use]
    pub fn with_stream(&self, stream: u64) -> Self {
        let mut random = Self::from_key(self.0.get_seed());
        random.0.set_stream(stream);
        random
    }

    /// The whole state: the key, then the stream and the count of draws, each least significant
    /// byte first.
    pub fn to_bytes(&self) -> [u8; 48] {
        let draws = (self.0.get_word_pos() / 2) as u64;
        let mut bytes = [0; 48];
        bytes[..32].copy_from_slice(&self.0.get_seed());
        bytes[32..40].copy_from_slice(&self.0.get_stream().to_le_bytes());
        bytes[40..].copy_from_slice(&draws.to_le_bytes());
        bytes
    }

    /// Goes on from where [`to_bytes`](Self::to_bytes) was called.
    pub fn from_bytes(bytes: [u8; 48]) -> Self {
        let number = |start: usize| u64::from_le_bytes(core::array::from_fn(|i| bytes[start + i]));
        let mut random = Self::from_key(core::array::from_fn(|i| bytes[i])).with_stream(number(32));
        random.0.set_word_pos(u128::from(number(40)) * 2);
        random
    }
}

impl Random for SeededRandom {
    #[inline]
    fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }
}

/// Leaves the state out, so that a log cannot foretell the deals.
impl fmt::Debug for SeededRandom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SeededRandom").finish_non_exhaustive()
    }
}

#[cfg(feature = "serde")]
mod stored {
    use alloc::{format, string::String};

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::SeededRandom;

    const PREFIX: &str = "chacha8:";

    impl Serialize for SeededRandom {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.serialize_str(&format!("{PREFIX}{}", hex::encode(self.to_bytes())))
        }
    }

    impl<'de> Deserialize<'de> for SeededRandom {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let bytes = parse(&String::deserialize(deserializer)?);
            bytes.map(Self::from_bytes).ok_or_else(|| {
                D::Error::custom("a saved generator is `chacha8:` and 96 hexadecimal digits")
            })
        }
    }

    fn parse(text: &str) -> Option<[u8; 48]> {
        hex::FromHex::from_hex(text.strip_prefix(PREFIX)?).ok()
    }
}
