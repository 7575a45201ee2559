//! A game's past, kept so that neither a clone nor a move costs more as the game grows.

use alloc::vec::Vec;
use core::fmt;

use super::archive::{Archive, PAGE_PLIES};
use super::ply::{Ply, key_sum, quiet_end};
use crate::position::Position;

/// Nearly all games end within this many plies, and so never pay for an archive.
const MAX_PLIES_WITHOUT_ARCHIVE: usize = 6 * PAGE_PLIES;

/// The recent plies that a longer game collects before it archives a page. Keeping one page back
/// means that playing and undoing a few moves does not archive and fetch a page over and over.
const MAX_RECENT_PLIES: usize = 2 * PAGE_PLIES;

/// The recent plies in a line of clones that play one move each. It is more than a game collects,
/// so that a search can go deep without archiving pages that it will throw away.
const MAX_RECENT_PLIES_OF_CLONES: usize = MAX_PLIES_WITHOUT_ARCHIVE + PAGE_PLIES;

/// The plies played. The latest are a short list, which a clone copies and a repetition count
/// scans. The rest are in an archive, which clones share and which keeps its own counts.
pub(super) struct History {
    archive: Archive,
    /// Empty only if the archive is.
    recent: Vec<Ply>,
    /// How many plies at the start of the archive are left out, in a view.
    hidden: usize,
    /// How many of the last plies were [quiet](Ply::is_quiet).
    quiet_plies: usize,
}

impl History {
    pub(super) const fn new() -> Self {
        Self { archive: Archive::EMPTY, recent: Vec::new(), hidden: 0, quiet_plies: 0 }
    }

    #[inline]
    pub(super) const fn len(&self) -> usize {
        self.archive.len() + self.recent.len() - self.hidden
    }

    #[inline]
    pub(super) const fn quiet_plies(&self) -> usize {
        self.quiet_plies
    }

    pub(super) fn plies(
        &self,
    ) -> impl ExactSizeIterator<Item = &Ply> + DoubleEndedIterator + Clone {
        (self.hidden..self.hidden + self.len()).map(|index| {
            self.archive.get(index).unwrap_or_else(|| &self.recent[index - self.archive.len()])
        })
    }

    #[inline]
    pub(super) fn push(&mut self, ply: Ply) {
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
        if self.archive.len() == 0 { MAX_PLIES_WITHOUT_ARCHIVE } else { MAX_RECENT_PLIES }
    }

    fn archive_old_pages(&mut self) {
        while self.recent.len() >= MAX_RECENT_PLIES
            && let Some(page) = self.recent.first_chunk()
        {
            self.archive.push_page(page);
            self.recent.drain(..PAGE_PLIES);
        }
    }

    pub(super) fn pop(&mut self) -> Option<Ply> {
        let ply = self.recent.pop()?;
        if self.len() == 0 {
            *self = Self::new();
        } else if self.recent.is_empty() {
            self.recent.extend(self.archive.pop_page().into_iter().flatten());
        }
        self.quiet_plies = match quiet_end(&self.recent).len() {
            all if all == self.recent.len() => all + self.archive.quiet_run().plies,
            some => some,
        };
        Some(ply)
    }

    /// The last ply alone.
    pub(super) fn last_only(&self) -> Self {
        let mut history = Self::new();
        history.recent.extend(self.recent.last());
        history.quiet_plies = self.quiet_plies.min(1);
        history
    }

    /// The quiet plies at the end, or the last ply if that is not quiet.
    pub(super) fn since_progress(&self) -> Self {
        let Self { quiet_plies, .. } = *self;
        if quiet_plies == 0 {
            return self.last_only();
        }
        let mut history = Self { recent: self.recent_quiet().to_vec(), quiet_plies, ..Self::new() };
        if let Some(archived) = self.archived_quiet_plies() {
            history.archive = self.archive.clone();
            history.hidden = self.archive.len() - archived;
        }
        // Once here, so that the nodes of a search from the view have little to copy.
        if history.recent.len() > MAX_RECENT_PLIES {
            history.archive_old_pages();
        }
        history
    }

    /// How often `current`, the position after the last ply, occurred before.
    pub(super) fn earlier_occurrences(&self, current: &Position) -> usize {
        // The sides alternate in quiet plies, so only the first of each pair can match.
        let earlier = self.recent_quiet().rchunks_exact(2).map(|pair| &pair[0].before);
        // Only kings have moved, so that one comparison nearly always settles it.
        let same =
            |before: &&Position| before.board.kings == current.board.kings && *before == current;
        let archived = self.archived_quiet_plies().map_or(0, |_| self.archive.occurrences(current));
        earlier.filter(same).count() + archived
    }

    /// A hash of the earlier positions that can still occur again, in whatever order they came.
    pub(super) fn repeatable_key(&self) -> u64 {
        let archived = self.archived_quiet_plies().map_or(0, |_| self.archive.quiet_run().key_sum);
        key_sum(self.recent_quiet()).wrapping_add(archived)
    }

    #[inline]
    fn recent_quiet(&self) -> &[Ply] {
        &self.recent[self.recent.len().saturating_sub(self.quiet_plies)..]
    }

    /// How far the last quiet plies reach into the archive, if they do.
    #[inline]
    fn archived_quiet_plies(&self) -> Option<usize> {
        (self.quiet_plies > self.recent.len()).then(|| self.quiet_plies - self.recent.len())
    }
}

/// For lists this short, a new allocation is quicker than growing the old one.
fn copy_with_room(plies: &[Ply], room: usize) -> Vec<Ply> {
    let mut copy = Vec::with_capacity(room);
    copy.extend_from_slice(plies);
    copy
}

impl Default for History {
    fn default() -> Self {
        Self::new()
    }
}

/// A search plays one move on each clone, so a clone comes with room for one.
impl Clone for History {
    fn clone(&self) -> Self {
        let recent = match self.recent.len() {
            0 => Vec::new(),
            plies => copy_with_room(&self.recent, MAX_RECENT_PLIES_OF_CLONES.min(plies + 1)),
        };
        Self { archive: self.archive.clone(), recent, ..*self }
    }
}

/// By the plies, wherever each history keeps them.
impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.plies().eq(other.plies())
    }
}

impl Eq for History {}

impl fmt::Debug for History {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.plies()).finish()
    }
}
