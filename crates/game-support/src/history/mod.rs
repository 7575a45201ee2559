//! A game's past, kept so that neither a clone nor a move costs more as the game grows.

mod archive;
mod ply;
mod shared_map;

use alloc::vec::Vec;
use core::fmt;

use archive::Archive;
pub use ply::Ply;
use ply::{key_sum, quiet_end};

/// The plies played. The latest are a short list, which a clone copies and a repetition count
/// scans. The rest are in an archive, which clones share and which keeps its own counts.
///
/// Plies are archived `PAGE_PLIES` at a time: the larger a ply, the fewer a clone should copy.
pub struct History<P: Ply, const PAGE_PLIES: usize> {
    archive: Archive<P, PAGE_PLIES>,
    /// Empty only if the archive is.
    recent: Vec<P>,
    /// How many plies at the start of the archive are left out, in a view.
    hidden: usize,
    quiet_plies: usize,
}

impl<P: Ply, const PAGE_PLIES: usize> History<P, PAGE_PLIES> {
    /// Most games end within this many plies, and so never pay for an archive.
    const MAX_PLIES_WITHOUT_ARCHIVE: usize = 6 * PAGE_PLIES;

    /// The recent plies that a longer game collects before it archives a page. Keeping one page back
    /// means that playing and undoing a few moves does not archive and fetch a page over and over.
    const MAX_RECENT_PLIES: usize = 2 * PAGE_PLIES;

    /// The recent plies in a line of clones that play one move each. It is more than a game
    /// collects, so that a search can go deep without archiving pages that it will throw away.
    const MAX_RECENT_PLIES_OF_CLONES: usize = Self::MAX_PLIES_WITHOUT_ARCHIVE + PAGE_PLIES;

    /// No plies.
    pub const fn new() -> Self {
        Self { archive: Archive::EMPTY, recent: Vec::new(), hidden: 0, quiet_plies: 0 }
    }

    /// Whether no ply has been played.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many plies have been played.
    #[inline]
    pub const fn len(&self) -> usize {
        self.archive.len() + self.recent.len() - self.hidden
    }

    /// How many of the last plies were [quiet](Ply::is_quiet).
    #[inline]
    pub const fn quiet_plies(&self) -> usize {
        self.quiet_plies
    }

    /// The plies, from the first.
    pub fn plies(&self) -> impl ExactSizeIterator<Item = &P> + DoubleEndedIterator + Clone {
        (self.hidden..self.hidden + self.len()).map(|index| {
            self.archive.get(index).unwrap_or_else(|| &self.recent[index - self.archive.len()])
        })
    }

    /// Adds a ply.
    #[inline]
    pub fn push(&mut self, ply: P) {
        self.quiet_plies =
            core::hint::select_unpredictable(ply.is_quiet(), self.quiet_plies + 1, 0);
        if self.recent.len() == self.recent.capacity() {
            self.make_room();
        }
        self.recent.push(ply);
    }

    /// Grows in a few large steps, so that a short game is small and a long one seldom allocates.
    #[cold]
    fn make_room(&mut self) {
        if self.recent.len() >= self.max_recent_plies() {
            self.archive_old_pages();
        }
        let room = (4 * self.recent.len()).clamp(8, self.max_recent_plies());
        self.recent = copy_with_room(&self.recent, room);
    }

    fn max_recent_plies(&self) -> usize {
        if self.archive.len() == 0 {
            Self::MAX_PLIES_WITHOUT_ARCHIVE
        } else {
            Self::MAX_RECENT_PLIES
        }
    }

    fn archive_old_pages(&mut self) {
        while self.recent.len() >= Self::MAX_RECENT_PLIES
            && let Some(page) = self.recent.first_chunk()
        {
            self.archive.push_page(page);
            self.recent.drain(..PAGE_PLIES);
        }
    }

    /// Takes the last ply off.
    pub fn pop(&mut self) -> Option<P> {
        let ply = self.recent.pop()?;
        if self.is_empty() {
            *self = Self::new();
        } else if self.recent.is_empty() {
            self.recent.extend(self.archive.pop_page().into_iter().flatten());
        }
        self.quiet_plies = match quiet_end(&self.recent).len() {
            all if all == self.recent.len() => self.len().min(all + self.archive.quiet_run().plies),
            some => some,
        };
        Some(ply)
    }

    /// The last `count` plies. Unless `count` is 1, it must cover the quiet ones at the end.
    #[must_use]
    pub fn last(&self, count: usize) -> Self {
        let count = count.min(self.len());
        let recent = self.recent[self.recent.len().saturating_sub(count)..].to_vec();
        let mut history = Self { recent, quiet_plies: self.quiet_plies.min(count), ..Self::new() };
        if count > self.recent.len() {
            history.archive = self.archive.clone();
            history.hidden = self.archive.len() + self.recent.len() - count;
        }
        // A search clones this history at every node. Archiving now leaves it little to copy.
        if history.recent.len() > Self::MAX_RECENT_PLIES {
            history.archive_old_pages();
        }
        history
    }

    /// How often `current`, the position after the last ply, occurred before.
    pub fn earlier_occurrences(&self, current: &P::Position) -> usize {
        // The sides alternate in quiet plies, so only the first of each pair can match.
        let pairs = self.recent_quiet().rchunks_exact(2);
        let archived =
            if self.is_quiet_since_archive() { self.archive.occurrences(current) } else { 0 };
        pairs.filter(|pair| pair[0].starts_from(current)).count() + archived
    }

    /// A hash of the earlier positions that can still occur again, in whatever order they came.
    pub fn repeatable_key(&self) -> u64 {
        let archived =
            if self.is_quiet_since_archive() { self.archive.quiet_run().key_sum } else { 0 };
        key_sum(self.recent_quiet()).wrapping_add(archived)
    }

    #[inline]
    fn recent_quiet(&self) -> &[P] {
        &self.recent[self.recent.len().saturating_sub(self.quiet_plies)..]
    }

    /// Whether the last quiet plies reach into the archive.
    #[inline]
    fn is_quiet_since_archive(&self) -> bool {
        self.quiet_plies > self.recent.len()
    }
}

/// For lists this short, a new allocation is quicker than growing the old one.
fn copy_with_room<P: Copy>(plies: &[P], room: usize) -> Vec<P> {
    let mut copy = Vec::with_capacity(room);
    copy.extend_from_slice(plies);
    copy
}

impl<P: Ply, const PAGE_PLIES: usize> Default for History<P, PAGE_PLIES> {
    fn default() -> Self {
        Self::new()
    }
}

/// A search plays one move on each clone, so a clone comes with room for one.
impl<P: Ply, const PAGE_PLIES: usize> Clone for History<P, PAGE_PLIES> {
    fn clone(&self) -> Self {
        let recent = match self.recent.len() {
            0 => Vec::new(),
            plies => copy_with_room(&self.recent, Self::MAX_RECENT_PLIES_OF_CLONES.min(plies + 1)),
        };
        Self { archive: self.archive.clone(), recent, ..*self }
    }
}

/// By the plies, wherever each history keeps them.
impl<P: Ply + PartialEq, const PAGE_PLIES: usize> PartialEq for History<P, PAGE_PLIES> {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.plies().eq(other.plies())
    }
}

impl<P: Ply + Eq, const PAGE_PLIES: usize> Eq for History<P, PAGE_PLIES> {}

impl<P: Ply + fmt::Debug, const PAGE_PLIES: usize> fmt::Debug for History<P, PAGE_PLIES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.plies()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A quiet ply that is nothing but its position.
    impl Ply for u64 {
        type Position = Self;

        fn before(&self) -> &Self {
            self
        }

        fn is_quiet(&self) -> bool {
            true
        }

        fn key(&position: &Self) -> u64 {
            position
        }
    }

    #[test]
    fn a_long_game_leaves_few_plies_for_a_clone_to_copy() {
        type Short = History<u64, 4>;
        let mut history = Short::new();
        for ply in 0..100 {
            history.push(ply);
            let most = match history.archive.len() {
                0 => Short::MAX_PLIES_WITHOUT_ARCHIVE,
                _ => Short::MAX_RECENT_PLIES,
            };
            assert!(history.recent.len() <= most, "after ply {ply}");
            assert!(history.last(history.len()).recent.len() <= Short::MAX_RECENT_PLIES);
        }
        assert_eq!(alloc::format!("{history:?}"), alloc::format!("{:?}", Vec::from_iter(0..100)));
    }

    #[test]
    fn the_last_ply_alone_brings_no_archive() {
        let mut history = History::<u64, 4>::new();
        (0..40).for_each(|ply| history.push(ply));
        while history.pop().is_some() {
            assert_eq!(history.last(1).archive.len(), 0, "of {} plies", history.len());
        }
    }
}
