//! The hash that cursors hold.

/// The 32-bit FNV-1a hash of some bytes. Clients store it, so it must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Digest(pub(super) u32);

impl Digest {
    pub(super) const EMPTY: Self = Self(0x811C_9DC5);

    /// The hash once `bytes` have been appended.
    pub(super) fn and(self, bytes: &[u8]) -> Self {
        let step = |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Self(bytes.iter().fold(self.0, step))
    }
}
