//! A board's coordinates, for a client that draws it.

use alloc::vec::Vec;

use game_trait::Player;
use serde::{Serialize, Serializer};

use crate::board::{Cell, Place};
use crate::rules::{Geometry, Point};

#[derive(Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify), tsify(rename = "Geometry"))]
#[serde(rename = "Geometry")]
struct Described {
    pitch: i32,
    home_radius: i32,
    half_width: i32,
    outline: [Point; 8],
    track: Vec<Point>,
    seats: Vec<Corner>,
}

/// One player's part of the board. `base` and `branch` are indexes into the track.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
struct Corner {
    base: u8,
    branch: u8,
    home: Point,
    home_holes: Option<[Point; 4]>,
    safe_zone: [Point; 4],
}

/// Every coordinate. It does not load.
impl Serialize for Geometry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let corner = |owner: Player| Corner {
            base: self.rules.base_of(owner).0,
            branch: self.rules.branch_of(owner).0,
            home: self.locate(Place::Home(owner)),
            home_holes: self.home_holes(owner),
            safe_zone: Cell::SAFE_ZONE.map(|cell| self.locate(Place::Safe { owner, cell })),
        };
        let described = Described {
            pitch: Self::PITCH,
            home_radius: Self::HOME_RADIUS,
            half_width: self.half_width(),
            outline: self.outline(),
            track: self.rules.track().map(|cell| self.locate(Place::Track(cell))).collect(),
            seats: self.rules.players().map(corner).collect(),
        };
        described.serialize(serializer)
    }
}
