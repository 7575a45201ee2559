//! The transposition table: what earlier visits found out about a position.

use alloc::vec::Vec;

use super::value::is_decisive;
use crate::processor::Processor;

const DEFAULT_BYTES: usize = 4 << 20;
const MIN_BYTES: usize = 1 << 10;
const MAX_BYTES: usize = 1 << 30;

/// How an entry's value relates to the true one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    /// The whole key, so that a proof is as good as never taken for another position's.
    pub(super) key: u64,
    /// A win's or a loss's distance counts from this position.
    pub(super) value: i16,
    pub(super) bound: Bound,
    pub(super) depth: u8,
    /// The best move's place in the list of legal moves, or a place beyond it.
    pub(super) best: u8,
    /// The plies without progress that the value was found with.
    pub(super) idle: u8,
    /// Which search stored it.
    pub(super) age: u16,
}

/// One line of the processor's cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

#[derive(Clone)]
pub(crate) struct Table {
    buckets: Vec<Bucket>,
    bytes: usize,
    processor: Processor,
    pub(super) age: u16,
}

impl Table {
    pub(super) fn new() -> Self {
        Self { buckets: Vec::new(), bytes: DEFAULT_BYTES, processor: Processor::detect(), age: 0 }
    }

    pub(crate) fn resize(&mut self, bytes: usize) {
        *self = Self { bytes: bytes.clamp(MIN_BYTES, MAX_BYTES), ..Self::new() };
    }

    pub(super) fn clear(&mut self) {
        self.buckets.clear();
        self.age = 0;
    }

    pub(crate) fn allocate(&mut self) {
        self.buckets.resize(self.bytes / size_of::<Bucket>(), Bucket::default());
    }

    pub(super) fn begin_search(&mut self) {
        self.allocate();
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    fn place(&self, key: u64) -> usize {
        (((key >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        self.processor.prefetch(&self.buckets[self.place(key)]);
    }

    #[inline]
    pub(super) fn find(&self, key: u64) -> Option<Entry> {
        self.buckets[self.place(key)].0.iter().find(|entry| entry.key == key).copied()
    }

    /// Replaces the same position's entry unless that is much deeper, or else the least useful one.
    #[inline]
    pub(super) fn store(&mut self, new: Entry) {
        let place = self.place(new.key);
        let bucket = &mut self.buckets[place].0;
        if let Some(old) = bucket.iter_mut().find(|entry| entry.key == new.key) {
            let is_better = new.depth + 2 >= old.depth || is_decisive(new.value.into());
            *old = if is_better { new } else { Entry { age: new.age, ..*old } };
        } else if let Some(old) = bucket
            .iter_mut()
            .min_by_key(|old| i32::from(old.depth) - 2 * i32::from(new.age.wrapping_sub(old.age)))
        {
            *old = new;
        }
    }
}
