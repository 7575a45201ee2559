//! The coordinates of the board, at every size and from every seat.

use jackaroo_rules::{Cell, Geometry, Place, Point, Rules};

use crate::common::{cell, player, rules};

fn every_board() -> impl Iterator<Item = Rules> {
    let tables = |length| {
        ["2n", "3n+branch=1", "4n", "4n+branch=1"].map(|table| format!("{table}+track={length}"))
    };
    (64..=100).step_by(4).flat_map(tables).map(|text| rules(&text))
}

fn distance(one: Point, other: Point) -> f64 {
    f64::from(one.x - other.x).hypot(f64::from(one.y - other.y))
}

/// Positive if `point` is to the right of the line from `start` to `end`, as a screen shows it.
fn side_of(start: Point, end: Point, point: Point) -> f64 {
    let cross = (end.x - start.x) * (point.y - start.y) - (end.y - start.y) * (point.x - start.x);
    f64::from(cross) / distance(start, end)
}

fn radius(place: Place) -> f64 {
    f64::from(if let Place::Home(_) = place { Geometry::HOME_RADIUS } else { Geometry::PITCH / 2 })
}

#[test]
fn each_marbles_way_is_a_chain_of_neighbours_that_runs_clockwise() {
    for rules in every_board() {
        let board = Geometry::new(rules).seen_by(player(1));
        let at = |place| board.point(place).unwrap();
        let mut ring = Vec::from_iter(rules.track().map(|cell| at(Place::Track(cell))));
        ring.push(ring[0]);
        assert!(ring.windows(2).all(|pair| side_of(pair[0], pair[1], Point::default()) > 0.0));
        let way_in = |owner| {
            let zone = Cell::SAFE_ZONE.map(|cell| Place::Safe { owner, cell });
            let gate = Place::Track(rules.branch(owner).unwrap());
            Vec::from_iter([gate].into_iter().chain(zone).map(at))
        };
        for chain in rules.players().map(way_in).chain([ring]) {
            let mut gaps = chain.windows(2).map(|pair| distance(pair[0], pair[1]));
            assert!(gaps.all(|gap| (32.0..34.0).contains(&gap)), "{rules}");
        }
    }
}

#[test]
fn places_lie_apart_and_inside_the_outline() {
    for rules in every_board() {
        let board = Geometry::new(rules);
        let places = Vec::from_iter(board.places().map(|at| (at, board.point(at).unwrap())));
        assert_eq!(places.len(), rules.track_length() + 5 * rules.player_count());
        let outline = board.outline();
        assert!(outline.iter().all(|at| at.x.abs().max(at.y.abs()) == board.half_width()));
        for (index, &(place, point)) in places.iter().enumerate() {
            assert_eq!(board.place_at(Point::new(point.x + 11, point.y - 11)), Some(place));
            let mut edges =
                (0..8).map(|edge| side_of(outline[edge], outline[(edge + 1) % 8], point));
            assert!(edges.all(|room| room >= radius(place)), "{rules} {place:?}");
            for &(other, there) in &places[..index] {
                let room = distance(point, there) - radius(place) - radius(other);
                assert!(room >= 0.0, "{rules} {place:?} {other:?}");
            }
        }
    }
}

#[test]
fn every_seat_sees_its_own_corner_as_player_0_does() {
    for rules in every_board() {
        let corner = |owner| {
            let board = Geometry::new(rules).seen_by(owner);
            let (base, goal) =
                (rules.base(owner).unwrap(), Place::Safe { owner, cell: cell("s4") });
            let points = [Place::Home(owner), Place::Track(base), goal].map(|at| board.point(at));
            (points.map(Option::unwrap), board.home_holes(owner).unwrap())
        };
        assert!(rules.players().all(|seat| corner(seat) == corner(player(0))), "{rules}");
        assert!(corner(player(0)).0.iter().all(|point| point.y > 0));
    }
}

#[test]
fn what_is_not_on_the_board_has_no_point() {
    let (board, nobody) = (Geometry::new(rules("3n")), player(3));
    let safe = |owner, text| Place::Safe { owner, cell: cell(text) };
    let track = |text| Place::Track(cell(text));
    for place in
        [Place::Home(nobody), track("76"), track("s1"), safe(nobody, "s1"), safe(player(0), "5")]
    {
        assert_eq!(board.point(place), None);
    }
    assert_eq!((board.home_holes(nobody), board.seen_by(nobody)), (None, board));
    for point in [Point::default(), Point::new(i32::MIN, i32::MAX)] {
        assert_eq!(board.place_at(point), None);
    }
}
