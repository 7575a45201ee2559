//! The small tables, which engines share and build when a search can afford it.

use alloc::boxed::Box;
use std::{sync::Mutex, time::Duration};

use game_trait::search::Budget;
use once_cell::race::OnceBox;

use super::{Endgames, Plan, build::Build};
use crate::games::{EnginePosition, piece_count};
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

    fn build(&self, rules: P::Rules, budget: &mut Budget<'_>) -> Option<()> {
        let is_small = Geometry::of::<P>(rules).squares <= MAX_SQUARES_FOR_FOUR;
        let afresh = || Plan::new(rules, if is_small { 4 } else { 3 }).and_then(Build::new).ok();
        let paused = self.paused.try_lock().ok().and_then(|mut paused| paused.take());
        let mut build = paused.or_else(afresh)?;
        if build.go_on(&mut Budget::until(|| budget.is_stopped())).is_some() {
            return self.built.set(Box::new(build.finish())).ok();
        }
        *self.paused.try_lock().ok()? = Some(build);
        None
    }
}

pub(crate) fn tables_for<P: EnginePosition>(
    position: &P,
    budget: &mut Budget<'_>,
) -> Option<&'static Endgames<P>> {
    let rules = P::tables_for(position.rules());
    let rules = rules.filter(|_| piece_count(position) <= MAX_PIECES_ON_BOARD)?;
    let (shared, time) = (P::shared_tables(rules), budget.max_time());
    let can_wait = time.map_or(budget.max_nodes().is_some(), |time| time >= TIME_TO_BUILD);
    if can_wait && shared.built.get().is_none() && !budget.is_stopped() {
        shared.build(rules, budget);
    }
    shared.built.get()
}
