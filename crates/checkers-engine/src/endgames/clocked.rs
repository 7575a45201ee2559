//! Making a group's verdicts true under the draws that are counted in it.
//!
//! A counted draw gives nobody a win, and makes none quicker. So the verdicts that ignore them are
//! bounds, and a search that plays the wins out with the real counts has little to look at.

use alloc::{collections::BTreeMap, vec::Vec};
use core::cmp::Reverse;

use draughts_core::Draws;
use game_trait::search::Budget;

use super::{Solver, Verdict};
use crate::games::Searchable;
use crate::moment::Moment;

struct Referee<'a, P: Searchable> {
    solver: &'a Solver<'a, P>,
    /// The group's verdicts, and whether each is true by now or still a bound.
    verdicts: &'a mut [Verdict],
    is_true: Vec<bool>,
    /// What was found for a place in the tables with these counts and idle plies.
    found: BTreeMap<(u64, Counts), Verdict>,
}

/// A moment's clocks, a byte for each, and last its idle plies.
type Counts = [u8; 8];

impl<P: Searchable> Solver<'_, P> {
    /// Corrects the `verdicts` on the group's `positions`.
    pub(super) fn count_the_draws(
        &self,
        positions: impl Iterator<Item = P>,
        verdicts: &mut [Verdict],
        budget: &mut Budget<'_>,
    ) -> Option<()> {
        let shortest = P::Draws::shortest_ending(&P::new(self.solved.plan.rules));
        let first_draw =
            shortest.map(|plies| plies as u32).into_iter().chain(self.idle_limit).min();
        // A win that comes before any count can run out needs no second look.
        let is_sure = |verdict: &Verdict| *verdict <= Verdict::LOST || verdict.plies() < first_draw;
        let is_true: Vec<_> = verdicts.iter().map(is_sure).collect();
        let mut doubtful: Vec<_> =
            positions.enumerate().filter(|&(cell, _)| !is_true[cell]).collect();
        // The longest wins pass through the others with the least time left, which settles those too.
        doubtful.sort_by_key(|&(cell, _)| Reverse(verdicts[cell]));
        let mut referee = Referee { solver: self, verdicts, is_true, found: BTreeMap::new() };
        for (cell, position) in doubtful {
            budget.spend(1)?;
            referee.verdicts[cell] =
                referee.verdict(&Moment::fresh(position), referee.bound(&position));
            referee.is_true[cell] = true;
        }
        Some(())
    }
}

impl<P: Searchable> Referee<'_, P> {
    /// The most that `position` can be worth to the winner, and whether it is so from a fresh start.
    fn bound(&self, position: &P) -> (Verdict, bool) {
        if let [0, _, 0, _] = position.sets() {
            return (Verdict::LOST, true);
        }
        let place = self.solver.solved.plan.place(position);
        match self.solver.cell_of(place) {
            Some(cell) => (self.verdicts[cell], self.is_true[cell]),
            None => (self.solver.solved.read(place), true),
        }
    }

    fn verdict(&mut self, moment: &Moment<P>, (bound, is_true): (Verdict, bool)) -> Verdict {
        if bound <= Verdict::LOST || is_true && moment.has_time_for(bound, self.solver.idle_limit) {
            return bound;
        }
        let place = self.solver.solved.plan.place(&moment.position);
        let counts = (moment.clocks.key() << 8 | u64::from(moment.idle)).to_be_bytes();
        // A win that is as quick as it can be is so with more time too.
        let settles = |&(&(_, other), verdict): &(&(u64, Counts), &Verdict)| {
            let had_less_time = other.iter().zip(counts).all(|(&other, own)| other >= own);
            other == counts || had_less_time && verdict.plies() == bound.plies()
        };
        let earlier = self.found.range((place, counts)..=(place, [u8::MAX; 8])).find(settles);
        earlier.map(|(_, &verdict)| verdict).unwrap_or_else(|| {
            let verdict = self.play_out(moment);
            self.found.insert((place, counts), verdict);
            verdict
        })
    }

    /// The true verdict on a moment whose position has a move, and is not drawn from a fresh start.
    fn play_out(&mut self, moment: &Moment<P>) -> Verdict {
        if moment.is_drawn(|| 1) {
            return Verdict::DRAW;
        }
        let mut steps = P::Steps::default();
        moment.position.list(&mut steps);
        let afters = steps.iter().map(|&step| moment.after(step));
        let mut afters: Vec<_> = afters.map(|next| (self.bound(&next.position), next)).collect();
        let is_lost = |verdict: Verdict| verdict != Verdict::DRAW && !verdict.is_win();
        if afters.iter().all(|((bound, _), _)| bound.is_win()) {
            let mut longest = Verdict::LOST;
            for (bound, next) in &afters {
                match self.verdict(next, *bound) {
                    Verdict::DRAW => return Verdict::DRAW,
                    verdict => longest = longest.longest(verdict.before(next.idle > 0)),
                }
            }
            return longest;
        }
        afters.retain(|((bound, _), _)| is_lost(*bound));
        afters.sort_by_key(|((bound, _), _)| *bound);
        let mut quickest = None::<Verdict>;
        for (bound, next) in &afters {
            if quickest.is_some_and(|win| win.plies() <= bound.0.before(false).plies()) {
                break;
            }
            let verdict = Some(self.verdict(next, *bound)).filter(|&verdict| is_lost(verdict));
            quickest =
                quickest.into_iter().chain(verdict.map(|lost| lost.before(next.idle > 0))).min();
        }
        quickest.unwrap_or(Verdict::DRAW)
    }
}
