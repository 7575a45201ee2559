//! How far each marble of one colour can go, as bit masks.

use game_trait::Player;

use crate::board::{Board, Cell, Cells, Marble, Track};
use crate::moves::MAX_STEPS;
use crate::rules::{BACKWARD_STEPS, Rules, Traffic};

/// A set of step counts: bit 0 stands for one step, bit 1 for two, and so on.
pub(super) type Counts = u32;

/// Track cells, repeated after the last cell, so that one shift looks across cell 0.
#[derive(Clone, Copy)]
struct Ring(Cells);

impl Ring {
    #[inline]
    const fn new(cells: Cells, track: Track) -> Self {
        // A track has at least 64 cells, so only the first word is repeated, and into the second.
        Self(cells | (((cells as u64) << (track.length % 64)) as Cells) << 64)
    }

    /// The counts that lead from `cell` to one of these cells.
    #[inline]
    const fn seen_from(self, cell: Cell) -> Counts {
        (self.0 >> (cell.0 % 128)) as Counts >> 1
    }
}

/// The counts that one marble can go.
#[derive(Clone, Copy)]
pub(super) struct Route {
    /// How far its way is free.
    pub(super) limit: u32,
    /// Up to the limit, the counts that it cannot go. Beyond it, those that it can.
    pub(super) exceptions: Counts,
}

impl Route {
    /// The route of the marble of `color` on the safe cell `cell`, which the track cannot affect.
    #[inline]
    pub(super) const fn in_safe_zone(board: &Board, color: Player, cell: Cell) -> Self {
        let walls = board.safe_walls(color) >> 1 >> (cell.0 % 4);
        Self { limit: walls.trailing_zeros(), exceptions: 0 }
    }

    #[inline]
    pub(super) const fn reach(self) -> Counts {
        up_to(self.limit) ^ self.exceptions
    }

    #[inline]
    pub(super) const fn can_go(self, steps: u8) -> bool {
        (steps as u32 <= self.limit) != (self.exceptions >> (steps.wrapping_sub(1) % 32) & 1 != 0)
    }
}

/// The board as the marbles of one colour meet it.
pub(super) struct Lane<'a> {
    pub(super) board: &'a Board,
    pub(super) rules: Rules,
    pub(super) color: Player,
    base: Cell,
    pub(super) traffic: Traffic,
    protected: Cells,
    /// The protected marbles and the colour's own. A stranger on the base is left out, and looked
    /// for only by a marble that comes near it.
    walls: Ring,
    occupied: Ring,
}

impl<'a> Lane<'a> {
    #[inline(always)]
    pub(super) fn new(
        board: &'a Board,
        rules: Rules,
        traffic: Traffic,
        color: Player,
        protected: Cells,
    ) -> Self {
        let base = rules.base_of(color);
        let walls = Ring::new(protected | board.on_track(color), rules.track);
        let occupied = Ring::new(board.occupied(), rules.track);
        Self { board, rules, color, base, traffic, protected, walls, occupied }
    }

    /// The route of the marble on `cell`, on its way to its safe zone.
    #[inline(always)]
    pub(super) fn route(&self, cell: Cell) -> Route {
        if cell.is_safe() {
            return Route::in_safe_zone(self.board, self.color, cell);
        }
        let to_branch = self.rules.track.steps_to_branch(cell, self.base);
        let route = self.along_track(cell, 0);
        // With a sign, `PAST_BRANCH` is less than any limit, and most marbles need just this test.
        if route.limit.cast_signed() < to_branch.cast_signed() {
            return route;
        } else if to_branch == Track::PAST_BRANCH {
            return self.route_past_branch(cell);
        }
        let marble = Marble { owner: self.color, cell };
        let room = self.board.entry_walls(self.rules, self.traffic, marble).trailing_zeros();
        let limit = to_branch.wrapping_add(room);
        let laps = if self.traffic.laps() { self.route_past_branch(cell).reach() } else { 0 };
        Route { limit, exceptions: route.exceptions & up_to(to_branch) | laps & !up_to(limit) }
    }

    /// The route of the marble on the track cell `cell`, if it does not turn into its safe zone.
    #[inline(always)]
    pub(super) fn route_past_branch(&self, cell: Cell) -> Route {
        let to_base = self.rules.track.distance(cell, self.base);
        let is_barred = (1..=MAX_STEPS).contains(&to_base) && self.has_stranger_on_base();
        self.along_track(cell, if is_barred { 1 << (to_base - 1) } else { 0 })
    }

    /// `barred_base` is the count that leads to a stranger on the base, if one does.
    #[inline(always)]
    fn along_track(&self, cell: Cell, barred_base: Counts) -> Route {
        const TOO_FAR: Counts = 1 << MAX_STEPS;
        let [mut no_pass, no_land] = self.obstacles(cell);
        if self.traffic.sweeps {
            no_pass |= barred_base;
        } else if self.traffic.passes_only_one() {
            no_pass |= all_but_lowest(self.occupied.seen_from(cell));
        }
        let (differences, first) = (no_pass ^ (no_land | barred_base), no_pass | TOO_FAR);
        // Subtracting 1 flips the lowest set bit and all below it.
        let exceptions = if differences == 0 { 0 } else { differences & (first ^ (first - 1)) };
        Route { limit: first.trailing_zeros(), exceptions }
    }

    /// The counts that lead from `cell` to a marble that cannot be passed, and to one that cannot
    /// be killed.
    #[inline(always)]
    fn obstacles(&self, cell: Cell) -> [Counts; 2] {
        let (walls, traffic) = (self.walls.seen_from(cell), self.traffic);
        if !(traffic.passes_own() || traffic.kills_own()) || walls & up_to(MAX_STEPS.into()) == 0 {
            return [walls; 2];
        }
        let protected = Ring::new(self.protected, self.rules.track).seen_from(cell);
        let unless = |own_gives_way| if own_gives_way { protected } else { walls };
        [unless(traffic.passes_own()), unless(traffic.kills_own())]
    }

    /// Whether the marble on the track cell `cell` can go backward by a 4.
    #[inline(always)]
    pub(super) fn can_go_backward(&self, cell: Cell) -> bool {
        // The way is seen from the cell behind the landing.
        const LANDING: Counts = 1;
        const BETWEEN: Counts = up_to(BACKWARD_STEPS as u32) - LANDING;
        let start = self.rules.track.behind(cell, BACKWARD_STEPS + 1);
        let (to, [no_pass, no_land]) = (self.rules.track.ahead(start, 1), self.obstacles(start));
        no_pass & BETWEEN | no_land & LANDING == 0
            && !(self.traffic.passes_only_one() && self.is_crowded(start, BETWEEN))
            && !(to == self.base && self.has_stranger_on_base())
            && self.board.may_reorder(self.rules, Marble { owner: self.color, cell }, to)
    }

    #[inline]
    pub(super) const fn steps_to_goal(&self, cell: Cell) -> u8 {
        self.rules.track.steps_to_goal(cell, self.rules.track.branch(self.base))
    }

    /// Whether two marbles stand within these counts of the track cell `cell`.
    #[inline]
    pub(super) const fn is_crowded(&self, cell: Cell, counts: Counts) -> bool {
        all_but_lowest(self.occupied.seen_from(cell) & counts) != 0
    }

    #[inline]
    fn has_stranger_on_base(&self) -> bool {
        self.board.is_held_by_another(self.base, self.color)
    }
}

#[inline]
const fn all_but_lowest(counts: Counts) -> Counts {
    counts & counts.wrapping_sub(1)
}

/// The counts from 1 to `limit`.
#[inline]
pub(super) const fn up_to(limit: u32) -> Counts {
    (1 << (limit % 32)) - 1
}
