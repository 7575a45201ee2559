//! The transposition table: what earlier visits found out about a position.

use alloc::vec::Vec;

use portable_atomic::{AtomicU64, Ordering::Relaxed};

use super::value::is_decisive;
use crate::processor::Processor;

const DEFAULT_BYTES: usize = 4 << 20;
const MIN_BYTES: usize = 1 << 10;
const MAX_BYTES: usize = 1 << 30;

/// How an entry's value relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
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

impl Entry {
    #[inline]
    fn pack(self) -> u64 {
        let ([a, b], [c, d]) = (self.value.to_le_bytes(), self.age.to_le_bytes());
        u64::from_le_bytes([a, b, c, d, self.bound as u8, self.depth, self.best, self.idle])
    }

    #[inline]
    fn unpack(packed: u64) -> Self {
        let [a, b, c, d, bound, depth, best, idle] = packed.to_le_bytes();
        let (value, age) = (i16::from_le_bytes([a, b]), u16::from_le_bytes([c, d]));
        let bound = [Bound::AtMost, Bound::AtLeast, Bound::Exact][usize::from(bound).min(2)];
        Self { value, bound, depth, best, idle, age }
    }
}

/// An entry, and its whole key, so that a proof is as good as never taken for another position's.
///
/// Threads share it without a lock. The key is stored mixed with the entry, so halves that two of
/// them wrote at once match no key.
#[derive(Default)]
struct Slot([AtomicU64; 2]);

impl Slot {
    #[inline]
    fn read(&self) -> (u64, Entry) {
        let [mixed, packed] = self.0.each_ref().map(|word| word.load(Relaxed));
        (mixed ^ packed, Entry::unpack(packed))
    }

    #[inline]
    fn write(&self, key: u64, entry: Entry) {
        self.0[0].store(key ^ entry.pack(), Relaxed);
        self.0[1].store(entry.pack(), Relaxed);
    }
}

impl Clone for Slot {
    fn clone(&self) -> Self {
        Self(self.0.each_ref().map(|word| word.load(Relaxed).into()))
    }
}

/// One line of the processor's cache.
#[derive(Clone, Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

#[derive(Clone)]
pub(crate) struct Table {
    buckets: Vec<Bucket>,
    bytes: usize,
    processor: Processor,
    pub(super) age: u16,
}

impl Table {
    pub(crate) fn new() -> Self {
        Self { buckets: Vec::new(), bytes: DEFAULT_BYTES, processor: Processor::detect(), age: 0 }
    }

    pub(crate) fn resize(&mut self, bytes: usize) {
        *self = Self { bytes: bytes.clamp(MIN_BYTES, MAX_BYTES), ..Self::new() };
    }

    pub(crate) fn clear(&mut self) {
        self.buckets.clear();
        self.age = 0;
    }

    pub(crate) fn allocate(&mut self) {
        self.buckets.resize_with(self.bytes / size_of::<Bucket>(), Bucket::default);
    }

    pub(crate) fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    fn slots(&self, key: u64) -> &[Slot; 4] {
        &self.buckets[(((key >> 32) * self.buckets.len() as u64) >> 32) as usize].0
    }

    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        self.processor.prefetch(self.slots(key));
    }

    #[inline]
    pub(super) fn find(&self, key: u64) -> Option<Entry> {
        self.slots(key).iter().map(Slot::read).find(|read| read.0 == key).map(|read| read.1)
    }

    /// Replaces the same position's entry unless that is much deeper, or else the least useful one.
    #[inline]
    pub(super) fn store(&self, key: u64, new: Entry) {
        let (slots, mut least_useful) = (self.slots(key), (i32::MAX, 0));
        for (place, slot) in slots.iter().enumerate() {
            let (old_key, old) = slot.read();
            if old_key == key {
                let is_better = new.depth + 2 >= old.depth || is_decisive(new.value.into());
                return slot
                    .write(key, if is_better { new } else { Entry { age: new.age, ..old } });
            }
            let usefulness = i32::from(old.depth) - 2 * i32::from(new.age.wrapping_sub(old.age));
            least_useful = least_useful.min((usefulness, place));
        }
        slots[least_useful.1].write(key, new);
    }
}
