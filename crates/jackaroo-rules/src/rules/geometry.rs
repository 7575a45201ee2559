//! Where each hole of the board lies.

use game_trait::Player;

use super::table::Rules;
use crate::board::{Cell, Place};

/// How far a step along a cut corner goes on each axis.
const SLANT: i32 = 24;
/// The steps across the end of an arm.
const ARM_END: i32 = 4;
/// From the middle of a home to each of its holes, on each axis.
const HOME_SPREAD: i32 = 17;

/// A point, measured from the middle of the board as on a screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
pub struct Point {
    /// To the right.
    pub x: i32,
    /// Downward.
    pub y: i32,
}

impl Point {
    /// The point with these coordinates.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) const fn moved(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    fn is_within(self, radius: i32, other: Self) -> bool {
        let square = |one: i32, other: i32| i128::from(one.abs_diff(other)).pow(2);
        square(self.x, other.x) + square(self.y, other.y) < square(radius, 0)
    }
}

/// The coordinates of every place on a table's board, seen from one seat.
///
/// The track runs clockwise round a cross with cut corners. Each player sits at the end of an arm,
/// with the safe zone pointing to the middle and the home in the corner beside the base.
///
/// ```
/// use jackaroo_rules::{Geometry, Place, Player, Point, Rules};
///
/// let board = Geometry::new(Rules::default()).seen_by(Player::new(1));
/// let base = Place::Track("19".parse()?);
/// assert_eq!(board.point(base), Some(Point::new(-64, 344)));
/// assert_eq!(board.place_at(Point::new(-60, 350)), Some(base));
/// # Ok::<(), jackaroo_rules::ParseCellError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Geometry {
    pub(crate) rules: Rules,
    /// Who sits at the bottom.
    seat: Player,
}

impl Geometry {
    /// The distance between neighbouring holes. Along a cut corner it is a little more.
    pub const PITCH: i32 = 32;
    /// The radius of a disc round a home's four holes.
    pub const HOME_RADIUS: i32 = 46;

    /// The board of this table, with player 0 at the bottom.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, seat: Player::new(0) }
    }

    /// The board turned so that `player` sits at the bottom. No change if there is no such player.
    #[must_use]
    pub const fn seen_by(self, player: Player) -> Self {
        if self.rules.seats(player) { Self { seat: player, ..self } } else { self }
    }

    /// Every place: the track from cell 0, then each player's home and safe zone.
    pub fn places(self) -> impl Iterator<Item = Place> + Clone {
        let private = |owner| {
            let zone = Cell::SAFE_ZONE.map(|cell| Place::Safe { owner, cell });
            [Place::Home(owner)].into_iter().chain(zone)
        };
        self.rules.track().map(Place::Track).chain(self.rules.players().flat_map(private))
    }

    /// The middle of `place`. `None` if this board has no such place.
    pub fn point(self, place: Place) -> Option<Point> {
        self.rules.has_place(place).then(|| self.locate(place))
    }

    /// The four holes in the home of `player`, in reading order. `None` if there is no such player.
    pub fn home_holes(self, player: Player) -> Option<[Point; 4]> {
        let home = self.point(Place::Home(player))?;
        let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
        Some(corners.map(|(right, down)| home.moved(right * HOME_SPREAD, down * HOME_SPREAD)))
    }

    /// The place under a finger: less than half a [`PITCH`](Self::PITCH) from a cell, or inside a
    /// home's disc.
    pub fn place_at(self, point: Point) -> Option<Place> {
        self.places().find(|&place| {
            let is_home = matches!(place, Place::Home(_));
            let radius = if is_home { Self::HOME_RADIUS } else { Self::PITCH / 2 };
            point.is_within(radius, self.locate(place))
        })
    }

    /// From the middle to each edge of the square that holds the board.
    pub const fn half_width(self) -> i32 {
        self.reach() + Self::PITCH
    }

    /// The corners of the octagon that the board is, clockwise.
    pub fn outline(self) -> [Point; 8] {
        let half_side = self.reach() / 2 + Self::PITCH;
        core::array::from_fn(|corner| {
            let x = if corner % 2 == 0 { half_side } else { -half_side };
            turned_clockwise(Point::new(x, self.half_width()), corner as i32 / 2)
        })
    }

    /// As [`point`](Self::point), for a place that is on this board.
    pub(crate) fn locate(self, place: Place) -> Point {
        let base = |owner| self.rules.base_of(owner);
        // Each quarter is worked out as if it were at the bottom, and then turned.
        let (point, in_quarter) = match place {
            Place::Home(owner) => {
                let out = self.reach() - self.side() * Self::PITCH * 3 / 4;
                (Point::new(-out, out), base(owner))
            }
            Place::Track(cell) => (self.past_base(i32::from(cell.0) % self.quarter()), cell),
            Place::Safe { owner, cell } => {
                let across = i32::from(self.rules.track.branch_gap) - ARM_END / 2;
                let depth = cell.safe_number().map_or(0, i32::from);
                (Point::new(across * Self::PITCH, self.reach() - depth * Self::PITCH), base(owner))
            }
        };
        let steps_round = self.rules.track.distance(base(self.seat), in_quarter);
        turned_clockwise(point, i32::from(steps_round) / self.quarter())
    }

    /// From the base at the bottom: up one side, along the corner, out the next side, and across.
    fn past_base(self, mut steps: i32) -> Point {
        let stretches = [
            (self.side(), 0, -Self::PITCH),
            (self.corner(), -SLANT, -SLANT),
            (self.side(), -Self::PITCH, 0),
            (ARM_END, 0, -Self::PITCH),
        ];
        let mut point = Point::new(-ARM_END / 2 * Self::PITCH, self.reach());
        for (length, right, down) in stretches {
            let taken = steps.min(length);
            point = point.moved(taken * right, taken * down);
            steps -= taken;
        }
        point
    }

    /// The steps in a quarter of the track.
    const fn quarter(self) -> i32 {
        self.rules.track.length as i32 / 4
    }

    /// The steps along the side of an arm.
    const fn side(self) -> i32 {
        (self.quarter() - ARM_END + 1) / 3
    }

    /// The steps along a cut corner.
    const fn corner(self) -> i32 {
        self.quarter() - ARM_END - 2 * self.side()
    }

    /// From the middle to the end of an arm.
    const fn reach(self) -> i32 {
        (ARM_END / 2 + self.side()) * Self::PITCH + self.corner() * SLANT
    }
}

fn turned_clockwise(point: Point, quarters: i32) -> Point {
    (0..quarters).fold(point, |Point { x, y }, _| Point::new(-y, x))
}

impl Rules {
    pub(crate) const fn has_place(self, place: Place) -> bool {
        match place {
            Place::Home(owner) => self.seats(owner),
            Place::Track(cell) => cell.0 < self.track.length,
            Place::Safe { owner, cell } => self.seats(owner) && cell.is_safe(),
        }
    }
}
