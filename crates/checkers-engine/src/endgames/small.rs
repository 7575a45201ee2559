//! The small tables, which engines share and build when a search can afford it.

use alloc::{boxed::Box, vec};
use core::time::Duration;

use game_trait::search::Budget;
use once_cell::race::OnceBox;

use super::{Endgames, Plan};
use crate::games::{EnginePosition, piece_count};

/// From more, a search hardly ever reaches four.
const MAX_PIECES_ON_BOARD: usize = 12;
/// On a larger board, four pieces take far more than a search can wait.
const MAX_SQUARES_FOR_FOUR: usize = 32;
/// Enough to build them and still search.
const TIME_TO_BUILD: Duration = Duration::from_secs(10);

/// It has no lock. Nobody waits for another's build, which would outlast a deadline, and never end
/// in the child of a fork. Threads that build at once keep the first result.
pub(crate) type Shared<P> = OnceBox<Endgames<P>>;

pub(crate) fn tables_for<P: EnginePosition>(
    position: &P,
    budget: &mut Budget<'_>,
) -> Option<&'static Endgames<P>> {
    let rules = P::tables_for(position.rules());
    let rules = rules.filter(|_| piece_count(position) <= MAX_PIECES_ON_BOARD)?;
    let (built, time) = (P::shared_tables(rules), budget.max_time());
    let can_wait = time.map_or(budget.max_nodes().is_some(), |time| time >= TIME_TO_BUILD);
    if can_wait && built.get().is_none() {
        let is_small = position.squares().into_iter().count() <= MAX_SQUARES_FOR_FOUR;
        let plan = Plan::new(rules, if is_small { 4 } else { 3 });
        let mut tables = plan.and_then(Endgames::blank).ok()?;
        if tables.solve(|work| vec![work()], &mut |_| !budget.is_stopped()) {
            _ = built.set(Box::new(tables));
        }
    }
    built.get()
}
