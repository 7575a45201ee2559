//! The order in which groups are solved, sharing them among threads, and stopping between them.

use alloc::{collections::VecDeque, vec::Vec};
use core::sync::atomic::{AtomicUsize, Ordering};

use game_trait::search::Budget;

use super::index::{Block, Plan};
use super::{Endgames, EndgamesError, Solver, Verdict};
use crate::games::EnginePosition;

/// Groups that need nothing from each other.
type Wave = Vec<Vec<Block>>;

/// What one thread has solved: the numbers of its groups, and their verdicts one after another.
type Share = (Vec<usize>, Vec<Verdict>);

/// Tables that are being filled.
pub(super) struct Build<P: EnginePosition> {
    tables: Endgames<P>,
    /// The numbers of pieces and of men whose waves have not been listed yet.
    stages: VecDeque<(usize, usize)>,
    waves: VecDeque<Wave>,
}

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
        let mut build = Build::new(self)?;
        build.go_on(&mut Budget::nodes(u64::MAX));
        Ok(build.finish())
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
        let mut build = Build::new(self)?;
        while let Some(wave) = build.next_wave() {
            let taken = AtomicUsize::new(0);
            let work = || build.solve_some(&wave, &taken, &mut Budget::nodes(u64::MAX));
            let shares: Vec<_> = std::thread::scope(|scope| {
                let others: Vec<_> = (1..threads).map(|_| scope.spawn(work)).collect();
                let others =
                    others.into_iter().map(|other| other.join().expect("a solver does not panic"));
                [work()].into_iter().chain(others).collect()
            });
            for share in shares {
                build.write(&wave, &share);
                progress(share.1.len() as u64);
            }
        }
        Ok(build.finish())
    }
}

impl<P: EnginePosition> Build<P> {
    pub(super) fn new(plan: Plan<P>) -> Result<Self, EndgamesError> {
        let stages =
            (2..=plan.pieces).flat_map(|pieces| (0..=pieces).map(move |men| (pieces, men)));
        Ok(Self { stages: stages.collect(), tables: Endgames::blank(plan)?, waves: [].into() })
    }

    /// Solves the rest on this thread. `None` if the budget runs out first, which loses only the
    /// work on the last group.
    pub(super) fn go_on(&mut self, budget: &mut Budget<'_>) -> Option<()> {
        while let Some(mut wave) = self.next_wave() {
            let share = self.solve_some(&wave, &AtomicUsize::new(0), budget);
            self.write(&wave, &share);
            if share.0.len() < wave.len() {
                self.waves.push_front(wave.split_off(share.0.len()));
                return None;
            }
        }
        Some(())
    }

    pub(super) fn finish(mut self) -> Endgames<P> {
        self.tables.seal();
        self.tables
    }

    /// A capture leads to fewer pieces, a crowning to fewer men, and a man's step forward to men
    /// further on. So groups that are alike in all three make a wave.
    fn next_wave(&mut self) -> Option<Wave> {
        while self.waves.is_empty() {
            let (pieces, men) = self.stages.pop_front()?;
            let blocks = self.tables.plan.grouped_blocks(pieces, men);
            self.waves.extend(blocks.chunk_by(|(a, _), (b, _)| a.0 == b.0).map(|wave| {
                let groups = wave.chunk_by(|(a, _), (b, _)| a == b);
                groups.map(|group| group.iter().map(|&(_, block)| block).collect()).collect()
            }));
        }
        self.waves.pop_front()
    }

    fn solve_some(&self, wave: &Wave, taken: &AtomicUsize, budget: &mut Budget<'_>) -> Share {
        let (mut solver, mut share) = (Solver::new(&self.tables, wave), Share::default());
        loop {
            let group = taken.fetch_add(1, Ordering::Relaxed);
            if group >= wave.len() || P::solve(&mut solver, group, &mut share.1, budget).is_none() {
                return share;
            }
            share.0.push(group);
        }
    }

    fn write(&mut self, wave: &Wave, (solved, verdicts): &Share) {
        let blocks = solved.iter().flat_map(|&group| &wave[group]);
        let places: Vec<_> = blocks.map(|&block| self.tables.plan.places(block)).collect();
        self.tables.write(places.into_iter().flatten().zip(verdicts.iter().copied()));
    }
}
