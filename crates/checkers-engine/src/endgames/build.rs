//! The order in which groups are solved, and sharing them among threads.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::sync::atomic::{AtomicUsize, Ordering};

use super::index::Material;
use super::solve::{Group, Solver};
use super::verdict::Verdict;
use super::{Endgames, EndgamesError};
use crate::board::{Board, each_bit};

/// What one thread has solved: its groups, and their verdicts one after another.
type Share = (Vec<Group>, Vec<Verdict>);

impl Endgames {
    /// Works out every ending of up to `pieces` pieces, on this thread.
    ///
    /// Three take a moment, four about a second, and five under a minute.
    ///
    /// # Errors
    /// `pieces` is not 2 to [`MAX_PIECES`](Self::MAX_PIECES).
    pub fn build(pieces: usize) -> Result<Self, EndgamesError> {
        let mut tables = Self::blank(pieces)?;
        tables.solve(|work| alloc::vec![work()], &mut |_| true);
        Ok(tables)
    }

    /// As [`build`](Self::build), on this many threads, with the same result. `progress` is told of
    /// each further number of positions done, of [`positions`](Self::positions) in all.
    ///
    /// # Errors
    /// As [`build`](Self::build).
    ///
    /// # Panics
    /// The system cannot start a thread.
    #[cfg(feature = "std")]
    pub fn build_on_threads(
        pieces: usize,
        threads: usize,
        mut progress: impl FnMut(u64),
    ) -> Result<Self, EndgamesError> {
        let share_out = |work: &(dyn Fn() -> Share + Sync)| {
            std::thread::scope(|scope| {
                let others: Vec<_> = (1..threads).map(|_| scope.spawn(work)).collect();
                let others =
                    others.into_iter().map(|other| other.join().expect("a solver does not panic"));
                [work()].into_iter().chain(others).collect()
            })
        };
        let mut tables = Self::blank(pieces)?;
        tables.solve(share_out, &mut |positions| {
            progress(positions);
            true
        });
        Ok(tables)
    }

    /// Fills blank tables, and tells whether it finished. `goes_on` hears of each further number
    /// of positions done.
    pub(super) fn solve(
        &mut self,
        share_out: impl Fn(&(dyn Fn() -> Share + Sync)) -> Vec<Share>,
        goes_on: &mut dyn FnMut(u64) -> bool,
    ) -> bool {
        // A capture leads to fewer pieces, a crowning to fewer men, and a man's step to men further
        // on. So groups that are alike in all three need nothing from each other.
        for (pieces, men) in
            (2..=self.pieces).flat_map(|pieces| (0..=pieces).map(move |men| (pieces, men)))
        {
            for wave in groups(pieces, men).chunk_by(|a, b| advance(a) == advance(b)) {
                let taken = AtomicUsize::new(0);
                for (groups, verdicts) in share_out(&|| self.solve_some(wave, &taken)) {
                    self.write_groups(&groups, &verdicts);
                    if !goes_on(verdicts.len() as u64) {
                        return false;
                    }
                }
            }
        }
        self.seal();
        true
    }

    fn solve_some(&self, wave: &[Group], taken: &AtomicUsize) -> Share {
        let (mut solver, mut share) = (Solver::new(), Share::default());
        while let Some(&group) = wave.get(taken.fetch_add(1, Ordering::Relaxed)) {
            share.0.push(group);
            share.1.extend(solver.solve(group, self));
        }
        share
    }

    fn write_groups(&mut self, groups: &[Group], mut verdicts: &[Verdict]) {
        for view in groups.iter().flat_map(|group| group.views()) {
            let these;
            (these, verdicts) = verdicts.split_at(view.material.king_placings() as usize);
            let first: Option<Board> = view.material.boards(view.men).next();
            self.write(first.expect("the kings have room"), these);
        }
    }
}

/// One view of each group with this many pieces and men, furthest advanced first.
fn groups(pieces: usize, men: usize) -> Vec<Group> {
    let order = |group: Group| (group.material.kings, group.men);
    let mut groups: Vec<_> = Material::all(pieces)
        .filter(|material| usize::from(material.men[0] + material.men[1]) == men)
        .flat_map(|material| material.men_placings().map(move |men| Group { material, men }))
        .filter(|&group| order(group) <= order(group.turned()))
        .collect();
    groups.sort_by_cached_key(|group| Reverse(advance(group)));
    groups
}

/// How many rows the men of both sides have come.
fn advance(group: &Group) -> usize {
    each_bit(group.men).map(|bit| bit.min(63 - bit) / 4).sum()
}
