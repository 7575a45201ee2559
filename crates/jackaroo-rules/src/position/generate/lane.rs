//! How far each marble of one colour can go, as bit masks.

use game_trait::Player;

use crate::board::{Board, Cell, Cells, Marble, Track};
use crate::moves::MAX_STEPS;
use crate::rules::{BACKWARD_STEPS, Rules, Traffic};

/// A set of step counts: bit `n` stands for `n` steps.
pub(super) type Counts = u32;

/// Track cells, repeated after the last cell, so that one shift looks across cell 0.
#[derive(Clone, Copy)]
struct Ring(Cells);

impl Ring {
    #[inline]
    const fn new(cells: Cells, track: Track) -> Self {
        Self(cells | cells << (track.length % 128))
    }

    /// The counts that lead from `cell` to one of these cells, with 0 if it is one itself.
    #[inline]
    const fn seen_from(self, cell: Cell) -> Counts {
        (self.0 >> (cell.0 % 128)) as Counts
    }
}

/// What lies ahead of one marble.
#[derive(Clone, Copy)]
pub(super) struct Route {
    /// The counts that lead to a cell which it cannot pass.
    no_pass: Counts,
    /// The counts that lead to a cell where it cannot land.
    no_land: Counts,
    /// The counts that it can go by missing its safe zone, and starting another lap.
    laps: Counts,
}

impl Route {
    /// The route of the marble of `color` on the safe cell `cell`, which the track cannot affect.
    #[inline]
    pub(super) const fn in_safe_zone(board: &Board, color: Player, cell: Cell) -> Self {
        let walls = board.safe_walls(color) >> (cell.0 - Cell::FIRST_SAFE) & !1;
        Self { no_pass: walls, no_land: walls, laps: 0 }
    }

    /// The counts that it can go.
    #[inline]
    pub(super) const fn reach(self) -> Counts {
        // Subtracting 1 flips the lowest set bit and all below it: the counts up to the first
        // obstacle, or every count if there is none.
        let up_to_obstacle = self.no_pass ^ self.no_pass.wrapping_sub(1);
        up_to_obstacle & !self.no_land | self.laps
    }

    #[inline]
    pub(super) const fn can_go(self, steps: u8) -> bool {
        self.reach() >> steps & 1 != 0
    }

    #[inline]
    pub(super) const fn without_laps(self) -> Self {
        Self { laps: 0, ..self }
    }

    /// Once the marble that stands `steps` ahead has left.
    #[inline]
    pub(super) const fn vacated(self, steps: u8) -> Self {
        let others = !(1 << steps);
        Self { no_pass: self.no_pass & others, no_land: self.no_land & others, ..self }
    }
}

/// The board as the marbles of one colour meet it.
pub(super) struct Lane<'a> {
    pub(super) board: &'a Board,
    pub(super) rules: Rules,
    pub(super) color: Player,
    pub(super) base: Cell,
    traffic: Traffic,
    no_pass: Ring,
    /// A stranger on the base is left out, and looked for only by a marble that comes near it.
    no_land: Ring,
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
        let own = board.on_track(color);
        let own_unless = |allowed: bool| if allowed { 0 } else { own };
        let no_pass = Ring::new(protected | own_unless(traffic.passes_own()), rules.track);
        let no_land = Ring::new(protected | own_unless(traffic.kills_own()), rules.track);
        Self { board, rules, color, base: rules.base_of(color), traffic, no_pass, no_land }
    }

    /// The route of the marble on `cell`, on its way to its safe zone.
    #[inline(always)]
    pub(super) fn route(&self, cell: Cell) -> Route {
        if cell.is_safe() {
            return Route::in_safe_zone(self.board, self.color, cell);
        }
        let track = self.rules.track;
        match track.distance(cell, self.base).checked_sub(track.branch_gap) {
            Some(MAX_STEPS..) => self.along_track(cell),
            Some(to_branch) => self.turning_in(cell, to_branch),
            None => self.route_past_branch(cell),
        }
    }

    /// The route of the marble on the track cell `cell`, if it does not turn into its safe zone.
    #[inline(always)]
    pub(super) fn route_past_branch(&self, cell: Cell) -> Route {
        let mut route = self.along_track(cell);
        let to_base = self.rules.track.distance(cell, self.base);
        if (1..=MAX_STEPS).contains(&to_base) && self.has_stranger_on_base() {
            route.no_land |= 1 << to_base;
            route.no_pass |= Counts::from(self.traffic.sweeps) << to_base;
        }
        route
    }

    #[inline(always)]
    fn turning_in(&self, cell: Cell, to_branch: u8) -> Route {
        let marble = Marble { owner: self.color, cell };
        let walls = self.board.entry_walls(self.rules, self.traffic, marble) << (to_branch + 1);
        let (ahead, up_to_branch) = (self.along_track(cell), (2 << to_branch) - 1);
        let no_room = Counts::MAX << walls.trailing_zeros();
        Route {
            no_pass: ahead.no_pass & up_to_branch | walls,
            no_land: ahead.no_land & up_to_branch | walls,
            laps: if self.traffic.laps() {
                self.route_past_branch(cell).reach() & no_room
            } else {
                0
            },
        }
    }

    #[inline(always)]
    fn along_track(&self, cell: Cell) -> Route {
        let mut no_pass = self.no_pass.seen_from(cell) & !1;
        if self.traffic.passes_only_one() {
            no_pass |= all_but_lowest(self.occupied().seen_from(cell) & !1);
        }
        Route { no_pass, no_land: self.no_land.seen_from(cell) & !1, laps: 0 }
    }

    /// Whether the marble on the track cell `cell` can go backward by a 4.
    #[inline(always)]
    pub(super) fn can_go_backward(&self, cell: Cell) -> bool {
        /// The cells passed, as seen from the cell where it lands.
        const BETWEEN: Counts = (1 << BACKWARD_STEPS) - 2;
        let to = self.rules.track.behind(cell, BACKWARD_STEPS);
        let mut obstacles = self.no_pass.seen_from(to) & BETWEEN | self.no_land.seen_from(to) & 1;
        if self.traffic.passes_only_one() {
            obstacles |= all_but_lowest(self.occupied().seen_from(to) & BETWEEN);
        }
        obstacles == 0
            && !(to == self.base && self.has_stranger_on_base())
            && self.board.may_reorder(self.rules, Marble { owner: self.color, cell }, to)
    }

    #[inline]
    pub(super) const fn steps_to_goal(&self, cell: Cell) -> u8 {
        self.rules.track.steps_to_goal(cell, self.rules.track.branch(self.base))
    }

    #[inline]
    fn has_stranger_on_base(&self) -> bool {
        self.board.is_held_by_another(self.base, self.color)
    }

    #[inline]
    const fn occupied(&self) -> Ring {
        Ring::new(self.board.occupied(), self.rules.track)
    }
}

#[inline]
const fn all_but_lowest(counts: Counts) -> Counts {
    counts & counts.wrapping_sub(1)
}
