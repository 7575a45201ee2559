//! A game's positions, and what is counted along the way.

use alloc::{collections::BTreeSet, vec::Vec};

use crate::position::{BoardPosition, Draws};

/// A repetition is looked for ply by ply this far back. Quiet plies before that are in an index, so
/// that a move costs no more as a game grows. It is even, as the sides alternate in quiet plies.
const MAX_SCANNED_PLIES: usize = 128;
/// Each side must move away and back.
const QUICKEST_REPETITION: u32 = 4;
/// An odd number whose bits have no pattern: 2⁶⁴ over the golden ratio.
const STIR: u64 = 0x9E37_79B9_7F4A_7C15;

/// A position, and all that undoing a move to it restores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Moment<P: BoardPosition> {
    pub(super) position: P,
    pub(super) draws: P::Draws,
    pub(super) run: QuietRun,
}

/// The plies since the last one that cannot be reversed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct QuietRun {
    pub(super) plies: u32,
    /// How often the position has occurred before.
    pub(super) repeats: u32,
    /// A hash of their moves. With the position now, those determine every position before.
    pub(super) key: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct History<P: BoardPosition> {
    pub(super) now: Moment<P>,
    /// Each move, with the moment before it.
    pub(super) past: Vec<(Moment<P>, P::Move)>,
    /// The key and the ply of each position that is too far back in its run to be scanned.
    index: BTreeSet<(u64, usize)>,
}

impl<P: BoardPosition> History<P> {
    pub(super) fn new(position: P) -> Self {
        let (draws, run) = (P::Draws::starting_at(&position), QuietRun::default());
        Self { now: Moment { position, draws, run }, past: Vec::new(), index: BTreeSet::new() }
    }

    /// The history of a game that began at `ply` of this one.
    pub(super) fn since(&self, ply: usize) -> Self {
        let past = &self.past[ply..];
        let first = past.first().map_or(&self.now, |(before, _)| before);
        let mut history = Self::new(first.position);
        history.past.reserve_exact(past.len());
        if history.now == *first && self.index.is_empty() {
            // Nothing was being counted there, so a replay would only make a copy.
            history.past.extend_from_slice(past);
            history.now = self.now;
        } else {
            past.iter().for_each(|&(_, mv)| history.push(mv));
        }
        history
    }

    #[inline]
    pub(super) fn push(&mut self, mv: P::Move) {
        if self.past.len() == self.past.capacity() {
            self.grow();
        }
        self.past.push((self.now, mv));
        let before = &self.past[self.past.len() - 1].0;
        self.now.position.play_unchecked(mv);
        self.now.draws = before.draws.after(&before.position, &self.now.position);
        if before.position.is_quiet(mv) {
            self.lengthen_run(P::ends(mv));
        } else {
            self.now.run = QuietRun::default();
        }
    }

    pub(super) fn pop(&mut self) -> Option<P::Move> {
        if let Some(entry) = self.just_out_of_sight() {
            self.index.remove(&entry);
        }
        let (before, mv) = self.past.pop()?;
        self.now = before;
        Some(mv)
    }

    /// Grows in a few large steps, so that a short game is small and a long one seldom allocates.
    #[cold]
    fn grow(&mut self) {
        self.past.reserve((15 * self.past.len()).clamp(6, 128));
    }

    #[inline]
    fn lengthen_run(&mut self, ends: [u8; 2]) {
        let Moment { position, run, .. } = &mut self.now;
        run.plies += 1;
        run.key =
            (run.key.rotate_left(23) ^ u64::from(u16::from_le_bytes(ends))).wrapping_mul(STIR);
        if run.plies < QUICKEST_REPETITION {
            return;
        }
        let scanned = &self.past[self.past.len() - MAX_SCANNED_PLIES.min(run.plies as usize)..];
        let mut same_side = scanned.rchunks_exact(2).map(|pair| &pair[0].0);
        let last_time = same_side.find(|earlier| earlier.position == *position);
        run.repeats = last_time.map_or(0, |earlier| earlier.run.repeats + 1);
        if run.plies as usize > MAX_SCANNED_PLIES {
            self.consult_index();
        }
    }

    #[cold]
    fn consult_index(&mut self) {
        self.index.extend(self.just_out_of_sight());
        let (key, now) = (self.now.position.key(), &mut self.now);
        let alike = self.index.range((key, 0)..=(key, usize::MAX)).rev();
        let mut alike = alike.map(|&(_, ply)| &self.past[ply].0);
        if let Some(earlier) = alike.find(|earlier| earlier.position == now.position) {
            now.run.repeats = now.run.repeats.max(earlier.run.repeats + 1);
        }
    }

    /// The index's entry for the position that the last move took out of the scan's reach.
    fn just_out_of_sight(&self) -> Option<(u64, usize)> {
        (self.now.run.plies as usize > MAX_SCANNED_PLIES).then(|| {
            let ply = self.past.len() - MAX_SCANNED_PLIES - 1;
            (self.past[ply].0.position.key(), ply)
        })
    }
}
