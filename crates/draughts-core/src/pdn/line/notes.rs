//! A line's notes, by ply.

use alloc::vec::Vec;

use smallvec::SmallVec;

/// Adding a note shifts only the entries on its page, so its cost does not grow with the line.
const PLIES_PER_PAGE: usize = 128;

/// The notes of one ply. Most plies that have any have one.
type List<N> = SmallVec<[N; 1]>;

/// Each page is sorted by ply. No list is empty, nor is the last page, so equal notes compare equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Notes<N>(Vec<Vec<(usize, List<N>)>>);

impl<N> Notes<N> {
    pub(super) const fn new() -> Self {
        Self(Vec::new())
    }

    pub(super) fn get(&self, ply: usize) -> &[N] {
        let page = self.0.get(ply / PLIES_PER_PAGE).map_or(&[][..], Vec::as_slice);
        find(page, ply).map_or(&[], |index| &page[index].1)
    }

    /// The caller must leave a note in the list.
    pub(super) fn list(&mut self, ply: usize) -> &mut List<N> {
        let number = ply / PLIES_PER_PAGE;
        self.0.resize_with(self.0.len().max(number + 1), Vec::new);
        let page = &mut self.0[number];
        let index = find(page, ply).unwrap_or_else(|index| {
            // An entry is large, and a page is short, so spare room would be wasted.
            page.reserve_exact(1);
            page.insert(index, (ply, List::new()));
            index
        });
        &mut page[index].1
    }

    pub(super) fn take(&mut self, ply: usize) -> Vec<N> {
        let page = self.0.get_mut(ply / PLIES_PER_PAGE);
        let taken = page.and_then(|page| Some(page.remove(find(page, ply).ok()?).1.into_vec()));
        self.drop_empty_pages();
        taken.unwrap_or_default()
    }

    pub(super) fn keep_up_to(&mut self, last_ply: usize) {
        self.0.iter_mut().for_each(|page| page.retain(|&(ply, _)| ply <= last_ply));
        self.drop_empty_pages();
    }

    /// The plies that have notes.
    pub(super) fn plies(&self) -> impl Iterator<Item = usize> {
        self.0.iter().flatten().map(|&(ply, _)| ply)
    }

    fn drop_empty_pages(&mut self) {
        while self.0.pop_if(|page| page.is_empty()).is_some() {}
    }
}

fn find<T>(page: &[(usize, T)], ply: usize) -> Result<usize, usize> {
    page.binary_search_by_key(&ply, |&(known, _)| known)
}
