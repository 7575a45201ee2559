//! The order in which groups are solved, and sharing them among threads.

use alloc::{vec, vec::Vec};
use core::sync::atomic::{AtomicUsize, Ordering};

use super::index::{Block, Plan};
use super::{Endgames, EndgamesError, Solver, Verdict};
use crate::games::EnginePosition;

/// What one thread has solved: the numbers of its groups, and their verdicts one after another.
type Share = (Vec<usize>, Vec<Verdict>);

impl Endgames<checkers_rules::Position> {
    /// Works out every ending of up to `pieces` pieces, on this thread. A [`Plan`] does so for any game.
    ///
    /// Three take a moment, four a second or two, and five about a minute.
    ///
    /// # Errors
    /// `pieces` is not 2 to [`MAX_PIECES`](Self::MAX_PIECES).
    pub fn build(pieces: usize) -> Result<Self, EndgamesError> {
        Plan::new(checkers_rules::Rules::TOURNAMENT, pieces)?.build()
    }
}

impl<P: EnginePosition> Plan<P> {
    /// Works out every ending, on this thread.
    ///
    /// # Errors
    /// It has more than [`Endgames::MAX_PIECES`].
    pub fn build(self) -> Result<Endgames<P>, EndgamesError> {
        let mut tables = Endgames::blank(self)?;
        tables.solve(|work| vec![work()], &mut |_| true);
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
        self,
        threads: usize,
        mut progress: impl FnMut(u64),
    ) -> Result<Endgames<P>, EndgamesError> {
        let share_out = |work: &(dyn Fn() -> Share + Sync)| {
            std::thread::scope(|scope| {
                let others: Vec<_> = (1..threads).map(|_| scope.spawn(work)).collect();
                let others =
                    others.into_iter().map(|other| other.join().expect("a solver does not panic"));
                [work()].into_iter().chain(others).collect()
            })
        };
        let mut tables = Endgames::blank(self)?;
        tables.solve(share_out, &mut |positions| {
            progress(positions);
            true
        });
        Ok(tables)
    }
}

impl<P: EnginePosition> Endgames<P> {
    /// Fills blank tables, and tells whether it finished. `goes_on` hears of each further number
    /// of positions done.
    pub(super) fn solve(
        &mut self,
        share_out: impl Fn(&(dyn Fn() -> Share + Sync)) -> Vec<Share>,
        goes_on: &mut dyn FnMut(u64) -> bool,
    ) -> bool {
        // A capture leads to fewer pieces, a crowning to fewer men, and a man's step forward to men
        // further on. So groups that are alike in all three need nothing from each other.
        for (pieces, men) in
            (2..=self.pieces()).flat_map(|pieces| (0..=pieces).map(move |men| (pieces, men)))
        {
            let blocks = self.plan.grouped_blocks(pieces, men);
            for wave in blocks.chunk_by(|(a, _), (b, _)| a.0 == b.0) {
                let groups = wave.chunk_by(|(a, _), (b, _)| a == b);
                let groups: Vec<Vec<_>> =
                    groups.map(|group| group.iter().map(|&(_, block)| block).collect()).collect();
                let taken = AtomicUsize::new(0);
                for (solved, verdicts) in share_out(&|| self.solve_some(&groups, &taken)) {
                    let blocks = solved.into_iter().flat_map(|group| &groups[group]);
                    let places: Vec<_> = blocks.map(|&block| self.plan.places(block)).collect();
                    self.write(places.into_iter().flatten().zip(verdicts.iter().copied()));
                    if !goes_on(verdicts.len() as u64) {
                        return false;
                    }
                }
            }
        }
        self.seal();
        true
    }

    fn solve_some(&self, groups: &[Vec<Block>], taken: &AtomicUsize) -> Share {
        let (mut solver, mut share) = (Solver::new(self, groups), Share::default());
        loop {
            let group = taken.fetch_add(1, Ordering::Relaxed);
            if group >= groups.len() {
                return share;
            }
            share.0.push(group);
            P::solve(&mut solver, group, &mut share.1);
        }
    }
}
