//! Retrograde analysis of one group, as if no draw were being counted in it.
//!
//! A move of progress leaves the group for one that is already solved. So results spread from those
//! exits backward along the idle moves, nearest the end first. What they never reach is drawn.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use draughts_core::Draws;
use game_trait::search::Budget;

use super::index::Block;
use super::{Endgames, Verdict};
use crate::games::Searchable;
use crate::moment::idle_limit;

#[derive(Clone, Copy)]
struct Cell {
    /// The quickest win so far, or else the longest loss among the moves known to lose.
    best: Verdict,
    /// The idle moves whose results are not known yet.
    open_moves: u8,
    /// Whether some move of progress draws.
    can_draw: bool,
}

impl Cell {
    /// Takes in the result of one move. Returns whether the cell now has a new distance.
    #[inline]
    fn offer(&mut self, result: Verdict) -> bool {
        let before = self.best;
        match (before.is_win(), result.is_win()) {
            (true, true) => self.best = before.min(result),
            (false, true) => self.best = result,
            (false, false) => self.best = before.longest(result),
            (true, false) => return false,
        }
        if result.is_win() { self.best.plies() != before.plies() } else { self.is_lost() }
    }

    #[inline]
    fn is_lost(self) -> bool {
        self.open_moves == 0 && !self.can_draw && !self.best.is_win()
    }

    #[inline]
    fn verdict(self) -> Verdict {
        if self.best.is_win() || self.is_lost() { self.best } else { Verdict::DRAW }
    }
}

/// Solves groups, and keeps its space from one to the next.
#[expect(missing_debug_implementations, reason = "no user can name it")]
pub struct Solver<'a, P: Searchable> {
    pub(super) solved: &'a Endgames<P>,
    pub(super) idle_limit: Option<u32>,
    groups: &'a [Vec<Block>],
    /// The places of each block of the group, in order, and the cell of its first position.
    spans: Vec<(Range<u64>, usize)>,
    cells: Vec<Cell>,
    /// The cells that idle moves lead to: those from the first cell, then from the second, and so on.
    successors: Vec<u32>,
    /// The cells that idle moves come from, and for each cell where its share of them starts.
    predecessors: Vec<u32>,
    first_predecessors: Vec<u32>,
    /// The cells that are decided, by their distance from the end.
    waiting: Vec<Vec<u32>>,
    waiting_count: usize,
}

impl<'a, P: Searchable> Solver<'a, P> {
    pub(super) fn new(solved: &'a Endgames<P>, groups: &'a [Vec<Block>]) -> Self {
        Self {
            solved,
            idle_limit: idle_limit::<P>(solved.plan.rules),
            groups,
            spans: Vec::new(),
            cells: Vec::new(),
            successors: Vec::new(),
            predecessors: Vec::new(),
            first_predecessors: Vec::new(),
            waiting: vec![Vec::new(); 256],
            waiting_count: 0,
        }
    }

    /// Adds the verdicts of each of the group's blocks in turn. `None` if the budget runs out first,
    /// after which the solver and those verdicts are of no use.
    pub(crate) fn solve(
        &mut self,
        group: usize,
        verdicts: &mut Vec<Verdict>,
        budget: &mut Budget<'_>,
    ) -> Option<()> {
        let (plan, blocks) = (&self.solved.plan, &self.groups[group]);
        let positions = || blocks.iter().flat_map(|&block| plan.positions_of(block));
        self.spans.clear();
        blocks.iter().fold(0, |first, &block| {
            self.spans.push((plan.places(block), first));
            first + plan.block_length(block.material) as usize
        });
        self.spans.sort_unstable_by_key(|(places, _)| places.start);
        self.cells.clear();
        self.successors.clear();
        let (mut steps, mut has_clocks) = (P::Steps::default(), false);
        positions().try_for_each(|position| {
            has_clocks = has_clocks || P::Draws::starting_at(&position).key() != 0;
            self.look_at(&position, &mut steps);
            budget.spend(1)
        })?;
        self.link_back();
        self.spread(budget)?;

        let first = verdicts.len();
        verdicts.extend(self.cells.iter().map(|cell| cell.verdict()));
        let verdicts = &mut verdicts[first..];
        let is_too_idle = |verdict: &Verdict| Some(verdict.idle_plies()) >= self.idle_limit;
        if has_clocks || self.idle_limit.is_some() && verdicts.iter().any(is_too_idle) {
            self.count_the_draws(positions(), verdicts, budget)?;
        }
        Some(())
    }

    /// The cell of the position in this place, if it is of the group.
    #[inline]
    pub(super) fn cell_of(&self, place: u64) -> Option<usize> {
        let span = self.spans.partition_point(|(places, _)| places.end <= place);
        let (places, first) = self.spans.get(span)?;
        Some(first + place.checked_sub(places.start)? as usize)
    }

    /// Adds a cell for `position`. It lists the idle moves, and looks up every other.
    #[inline]
    fn look_at(&mut self, position: &P, steps: &mut P::Steps) {
        let mut cell = Cell { best: Verdict::LOST, open_moves: 0, can_draw: false };
        position.list(steps);
        for &step in steps.iter() {
            let next = position.after(step);
            if position.is_idle(step) {
                let next = self.cell_of(self.solved.plan.place(&next));
                self.successors.push(next.expect("an idle move stays in the group") as u32);
                cell.open_moves += 1;
                continue;
            }
            match self.solved.verdict(&next).expect("no move adds a piece") {
                Verdict::DRAW => cell.can_draw = true,
                verdict => _ = cell.offer(verdict.before(false)),
            }
        }
        self.cells.push(cell);
        self.schedule(self.cells.len() - 1);
    }

    /// Sorts the idle moves by where they lead, by counting.
    fn link_back(&mut self) {
        let ends = &mut self.first_predecessors;
        ends.clear();
        ends.resize(self.cells.len() + 1, 0);
        self.successors.iter().for_each(|&to| ends[to as usize] += 1);
        (1..ends.len()).for_each(|cell| ends[cell] += ends[cell - 1]);
        self.predecessors.resize(self.successors.len(), 0);
        let mut successors = self.successors.iter();
        for (from, cell) in (0..).zip(&self.cells) {
            for &to in successors.by_ref().take(cell.open_moves.into()) {
                ends[to as usize] -= 1;
                self.predecessors[ends[to as usize] as usize] = from;
            }
        }
    }

    fn spread(&mut self, budget: &mut Budget<'_>) -> Option<()> {
        let mut plies = 0;
        while self.waiting_count > 0 {
            while let Some(cell) = self.waiting[plies].pop() {
                budget.spend(1)?;
                self.waiting_count -= 1;
                // A position is queued again when a quicker win is found. Skip the older entry.
                if self.cells[cell as usize].best.plies() == Some(plies as u32) {
                    self.pass_back(cell as usize);
                }
            }
            plies += 1;
        }
        Some(())
    }

    /// Tells the cell's result to each position from which an idle move leads to it.
    #[inline]
    fn pass_back(&mut self, cell: usize) {
        let result = self.cells[cell].best.before(true);
        for link in self.first_predecessors[cell]..self.first_predecessors[cell + 1] {
            let earlier = self.predecessors[link as usize] as usize;
            self.cells[earlier].open_moves -= 1;
            if self.cells[earlier].offer(result) {
                self.schedule(earlier);
            }
        }
    }

    #[inline]
    fn schedule(&mut self, cell: usize) {
        if let Some(plies) = self.cells[cell].verdict().plies() {
            self.waiting[plies as usize].push(cell as u32);
            self.waiting_count += 1;
        }
    }
}
