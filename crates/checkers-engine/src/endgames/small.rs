//! The tables of four pieces, which engines share and build when a search can afford it.

use alloc::{boxed::Box, vec};
use core::time::Duration;

use checkers_rules::Position;
use once_cell::race::OnceBox;

use super::Endgames;
use crate::Budget;
use crate::board::piece_count;

const PIECES: usize = 4;
/// From more, a search hardly ever reaches four.
const MAX_PIECES_ON_BOARD: usize = 12;
/// Enough to build them and still search.
const TIME_TO_BUILD: Duration = Duration::from_secs(3);

/// It has no lock. Nobody waits for another's build, which would outlast a deadline, and never end
/// in the child of a fork. Threads that build at once keep the first result.
static BUILT: OnceBox<Endgames> = OnceBox::new();

pub(crate) fn tables_for(
    position: &Position,
    budget: &mut Budget<'_>,
) -> Option<&'static Endgames> {
    if piece_count(position) > MAX_PIECES_ON_BOARD {
        return None;
    }
    let can_wait =
        budget.max_time().map_or(budget.max_nodes().is_some(), |time| time >= TIME_TO_BUILD);
    if can_wait && BUILT.get().is_none() {
        let mut tables = Endgames::blank(PIECES).ok()?;
        if tables.solve(|work| vec![work()], &mut |_| !budget.is_stopped()) {
            _ = BUILT.set(Box::new(tables));
        }
    }
    BUILT.get()
}
