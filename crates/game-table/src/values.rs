//! The numbers and keys of the protocol.

use std::ops::{Add, Sub};
use std::{fmt, time::Duration};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A length of time, or a reading of the host's clock, in milliseconds. Its sums saturate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Millis(pub u64);

impl Millis {
    /// A clock for [`settle`](crate::Table::settle) that reads this now, and runs on.
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    pub fn ticking(self) -> impl Fn() -> Self {
        let elapsed = any_game::game_trait::search::system_clock();
        move || self + elapsed().into()
    }
}

impl Add for Millis {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Millis {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl From<Duration> for Millis {
    fn from(time: Duration) -> Self {
        Self(time.as_millis().try_into().unwrap_or(u64::MAX))
    }
}

impl From<Millis> for Duration {
    fn from(time: Millis) -> Self {
        Self::from_millis(time.0)
    }
}

/// How many events a table has had. It never goes back, at a take-back or at a rematch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seq(pub u64);

/// One connection to an online table. The host numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ClientId(pub u64);

/// Data whose form depends on the game. `serde` reads and writes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Json(pub(crate) serde_json::Value);

/// A secret, a hash or a token. Its JSON is 64 hexadecimal digits, which `Debug` leaves out.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Bytes32(pub [u8; 32]);

impl Bytes32 {
    pub(crate) fn hash_of<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> Self {
        Self(parts.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize().into())
    }

    pub(crate) fn hash(self) -> Self {
        Self::hash_of([&self.0[..]])
    }

    /// A secret for one purpose, which tells nothing of this one or of its others.
    pub(crate) fn derive(self, purpose: &str, number: u64) -> Self {
        Self::hash_of([&self.0[..], &number.to_le_bytes(), purpose.as_bytes()])
    }
}

impl From<Bytes32> for String {
    fn from(bytes: Bytes32) -> Self {
        hex::encode(bytes.0)
    }
}

impl TryFrom<String> for Bytes32 {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        hex::FromHex::from_hex(text).map(Self).map_err(|_| "expected 64 hexadecimal digits")
    }
}

impl fmt::Debug for Bytes32 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bytes32").finish_non_exhaustive()
    }
}
