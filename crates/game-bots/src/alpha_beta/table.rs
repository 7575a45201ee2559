//! The transposition table.

use alloc::{vec, vec::Vec};

use crate::value::Value;

const MAX_ENTRIES: u64 = 1 << 20;
/// For a search that is stopped by a callback: small enough to clear in about a millisecond.
const ENTRIES_WITHOUT_LIMIT: u64 = 1 << 16;

/// How a value that was found in a narrow window relates to the true one.
#[derive(Clone, Copy)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) key: u64,
    /// A win or a loss is counted from this state, as it may be reached again at another ply.
    pub(super) value: Value,
    pub(super) bound: Bound,
    pub(super) depth: u8,
    /// Whether a deeper search could change the value.
    pub(super) provisional: bool,
    /// The best move's place in the list of legal moves.
    pub(super) best: u32,
}

pub(super) struct Table(Vec<Option<Entry>>);

impl Table {
    /// A table for a search of this many nodes, most of which are leaves and are not stored.
    pub(super) fn for_nodes(nodes: Option<u64>) -> Self {
        let entries = nodes.map_or(ENTRIES_WITHOUT_LIMIT, |nodes| nodes / 2);
        Self(vec![None; entries.clamp(1, MAX_ENTRIES) as usize])
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        self.0[self.slot(key)].filter(|entry| entry.key == key)
    }

    pub(super) fn insert(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.0[slot] = Some(entry);
    }

    /// The key is mixed first, so that a plain packing of the state will do.
    fn slot(&self, key: u64) -> usize {
        let mixed = key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        ((u128::from(mixed) * self.0.len() as u128) >> 64) as usize
    }
}
