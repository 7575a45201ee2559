//! The older plies of a long game, which its clones share.

use super::ply::{Ply, key_sum, quiet_end};
use super::shared_map::{Key, SharedMap};
use crate::shared::Shared;

/// Plies enter and leave it `PAGE_PLIES` at a time.
#[derive(Clone)]
pub(super) struct Archive<P: Ply, const PAGE_PLIES: usize> {
    page_count: usize,
    pages: SharedMap<usize, Shared<Page<P, PAGE_PLIES>>>,
    /// How often each position stands before one of the quiet plies that end a page. No other
    /// position in the archive can occur again.
    occurrences: SharedMap<Keyed<P::Position>, usize>,
}

#[derive(Clone)]
struct Page<P, const PAGE_PLIES: usize> {
    plies: [P; PAGE_PLIES],
    quiet_run: QuietRun,
}

/// The quiet plies that end a page, with those of earlier pages that lead straight up to them.
#[derive(Clone, Copy, Default)]
pub(super) struct QuietRun {
    pub(super) plies: usize,
    pub(super) key_sum: u64,
}

impl Key for usize {
    fn route(&self) -> u64 {
        *self as u64
    }
}

/// A position after its hash.
type Keyed<Position> = (u64, Position);

impl<Position: Copy + Eq> Key for Keyed<Position> {
    fn route(&self) -> u64 {
        self.0
    }
}

impl<P: Ply, const PAGE_PLIES: usize> Archive<P, PAGE_PLIES> {
    pub(super) const EMPTY: Self =
        Self { page_count: 0, pages: SharedMap::EMPTY, occurrences: SharedMap::EMPTY };

    #[inline]
    pub(super) const fn len(&self) -> usize {
        self.page_count * PAGE_PLIES
    }

    pub(super) fn get(&self, index: usize) -> Option<&P> {
        Some(&self.pages.get(&(index / PAGE_PLIES))?.plies[index % PAGE_PLIES])
    }

    pub(super) fn occurrences(&self, position: &P::Position) -> usize {
        self.occurrences.get(&Self::keyed(position)).copied().unwrap_or(0)
    }

    /// The quiet plies that end the archive.
    pub(super) fn quiet_run(&self) -> QuietRun {
        self.last_page().map(|page| page.quiet_run).unwrap_or_default()
    }

    pub(super) fn push_page(&mut self, plies: &[P; PAGE_PLIES]) {
        let quiet = quiet_end(plies);
        for ply in quiet {
            self.occurrences.insert(Self::keyed(ply.before()), self.occurrences(ply.before()) + 1);
        }
        let earlier =
            if quiet.len() == PAGE_PLIES { self.quiet_run() } else { QuietRun::default() };
        let quiet_run = QuietRun {
            plies: earlier.plies + quiet.len(),
            key_sum: earlier.key_sum.wrapping_add(key_sum(quiet)),
        };
        self.pages.insert(self.page_count, Shared::new(Page { plies: *plies, quiet_run }));
        self.page_count += 1;
    }

    pub(super) fn pop_page(&mut self) -> Option<[P; PAGE_PLIES]> {
        let plies = self.last_page()?.plies;
        self.page_count -= 1;
        self.pages.remove(&self.page_count);
        for ply in quiet_end(&plies) {
            match self.occurrences(ply.before()) {
                count @ 2.. => self.occurrences.insert(Self::keyed(ply.before()), count - 1),
                _ => self.occurrences.remove(&Self::keyed(ply.before())),
            }
        }
        Some(plies)
    }

    fn keyed(position: &P::Position) -> Keyed<P::Position> {
        (P::key(position), *position)
    }

    fn last_page(&self) -> Option<&Page<P, PAGE_PLIES>> {
        self.pages.get(&self.page_count.checked_sub(1)?).map(|page| &**page)
    }
}
