//! Where each hole of the board lies.
//!
//! The track runs round a cross with cut corners. Each player sits at the end of an arm, with the
//! safe zone pointing to the middle and the home in the corner beside the base.

use core::fmt;

use game_trait::Player;

use crate::board::Marble;
use crate::rules::Rules;

/// The distance between neighbouring holes.
pub(super) const PITCH: i32 = 32;
/// How far a step along a cut corner goes on each axis.
const SLANT: i32 = 24;
/// The steps across the end of an arm.
const ARM_END: i32 = 4;

/// A point from the middle of the board. It prints as SVG's `x y`.
#[derive(Clone, Copy)]
pub(super) struct Point(pub(super) i32, pub(super) i32);

impl Point {
    fn turned_clockwise(self, quarters: i32) -> Self {
        (0..quarters).fold(self, |Self(x, y), _| Self(-y, x))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0, self.1)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    rules: Rules,
    /// The steps in a quarter of the track, along an arm's side, and along a cut corner.
    quarter: i32,
    side: i32,
    corner: i32,
}

impl Plan {
    pub(super) fn new(rules: Rules) -> Self {
        let quarter = i32::from(rules.track.length / 4);
        let side = (quarter - ARM_END + 1) / 3;
        Self { rules, quarter, side, corner: quarter - ARM_END - 2 * side }
    }

    /// From the middle to the end of an arm.
    pub(super) const fn reach(self) -> i32 {
        (ARM_END / 2 + self.side) * PITCH + self.corner * SLANT
    }

    fn quarters_to(self, player: Player) -> i32 {
        i32::from(self.rules.base_of(player).0) / self.quarter
    }

    pub(super) fn place(self, Marble { owner, cell }: Marble) -> Point {
        if let Some(depth) = cell.safe_number() {
            let across = i32::from(self.rules.track.branch_gap) - ARM_END / 2;
            let point = Point(across * PITCH, self.reach() - i32::from(depth) * PITCH);
            return point.turned_clockwise(self.quarters_to(owner));
        }
        // From the base at the bottom: up one side, along the corner, out the next side, across.
        let mut steps = i32::from(cell.0) % self.quarter;
        let mut point = Point(-ARM_END / 2 * PITCH, self.reach());
        let stretches = [
            (self.side, 0, -PITCH),
            (self.corner, -SLANT, -SLANT),
            (self.side, -PITCH, 0),
            (ARM_END, 0, -PITCH),
        ];
        for (length, right, down) in stretches {
            let taken = steps.min(length);
            point = Point(point.0 + taken * right, point.1 + taken * down);
            steps -= taken;
        }
        point.turned_clockwise(i32::from(cell.0) / self.quarter)
    }

    pub(super) fn home(self, player: Player) -> Point {
        let out = self.reach() - self.side * PITCH * 3 / 4;
        Point(-out, out).turned_clockwise(self.quarters_to(player))
    }

    /// The corners of the octagon that the board is.
    pub(super) fn outline(self) -> impl Iterator<Item = Point> {
        let (edge, half_side) = (self.reach() + PITCH, self.reach() / 2 + PITCH);
        (0..4).flat_map(move |quarters| {
            [half_side, -half_side].map(|x| Point(x, edge).turned_clockwise(quarters))
        })
    }
}
