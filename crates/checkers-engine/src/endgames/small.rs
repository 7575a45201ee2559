//! The small tables, which engines share and build when a search can afford it.

use alloc::boxed::Box;
use std::{sync::Mutex, time::Duration};

use game_trait::search::Budget;
use once_cell::race::OnceBox;

use super::{Endgames, Plan, build::Build};
use crate::games::EnginePosition;
use crate::geometry::Geometry;

/// From more, a search hardly ever reaches four.
const MAX_PIECES_ON_BOARD: usize = 12;
/// On a larger board, four pieces take far more than a search can wait.
const MAX_SQUARES_FOR_FOUR: usize = 32;
/// Enough to build them and still search.
const TIME_TO_BUILD: Duration = Duration::from_secs(10);

/// The small tables of one game.
///
/// Nobody waits for another's build, which would outlast a deadline, and never end in the child of
/// a fork. Threads that build at once keep the first result.
#[expect(missing_debug_implementations, reason = "no user can name it")]
pub struct Shared<P: EnginePosition> {
    built: OnceBox<Endgames<P>>,
    /// A build that was stopped, for the next search to go on with.
    paused: Mutex<Option<Build<P>>>,
}

impl<P: EnginePosition> Shared<P> {
    pub(crate) const fn new() -> Self {
        Self { built: OnceBox::new(), paused: Mutex::new(None) }
    }

    fn build(&self, rules: P::Rules, budget: &mut Budget<'_>) {
        let is_small = Geometry::of::<P>(rules).squares <= MAX_SQUARES_FOR_FOUR;
        let afresh = || Plan::new(rules, if is_small { 4 } else { 3 }).and_then(Build::new).ok();
        let paused = self.paused.try_lock().ok().and_then(|mut paused| paused.take());
        let Some(mut build) = paused.or_else(afresh) else { return };
        let unfinished = match build.go_on(&mut Budget::until(|| budget.is_stopped())) {
            Some(()) => {
                let _ = self.built.set(Box::new(build.finish()));
                None
            }
            None => Some(build),
        };
        // Once any thread has finished, a paused build would only hold memory.
        if let Ok(mut paused) = self.paused.try_lock() {
            *paused = unfinished.filter(|_| self.built.get().is_none());
        }
    }
}

/// The rules of the tables that a search of `position` may reach.
fn rules_for<P: EnginePosition>(position: &P) -> Option<P::Rules> {
    P::tables_for(position.rules()).filter(|_| position.piece_count() <= MAX_PIECES_ON_BOARD)
}

/// Whether a search of `position` within `budget` would work on the tables first.
pub(crate) fn is_build_due<P: EnginePosition>(position: &P, budget: &Budget<'_>) -> bool {
    let time = budget.max_time();
    time.map_or(budget.max_nodes().is_some(), |time| time >= TIME_TO_BUILD)
        && rules_for(position).is_some_and(|rules| P::shared_tables(rules).built.get().is_none())
}

pub(crate) fn tables_for<P: EnginePosition>(
    position: &P,
    budget: &mut Budget<'_>,
) -> Option<&'static Endgames<P>> {
    let rules = rules_for(position)?;
    let shared = P::shared_tables(rules);
    if is_build_due(position, budget) && !budget.is_stopped() {
        shared.build(rules, budget);
    }
    shared.built.get()
}
