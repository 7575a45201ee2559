//! What the picture shows.
#![cfg(feature = "svg")]

use jackaroo_rules::{Game, Geometry, Place, Player, Point, Position};

const POSITION: &str = "4c 0,12,s4/19,30/44,45,s3,s4/16,60,71 5D7SKH/2D9CTS/AS3CQD/4H4CJH - 3 0";

fn attribute(element: &str, name: &str) -> i32 {
    let (_, value) = element.split_once(&format!(" {name}=\"")).unwrap();
    value.split('"').next().unwrap().parse().unwrap()
}

/// The places of the labels that read `text`.
fn labels(picture: &str, text: &str) -> Vec<(i32, i32)> {
    let matching = picture.lines().filter(|line| line.ends_with(&format!(">{text}</text>")));
    matching.map(|line| (attribute(line, "x"), attribute(line, "y"))).collect()
}

#[test]
fn every_hole_lies_where_the_geometry_puts_it() {
    for (length, seat) in (64..=100).step_by(4).zip((0..4).map(Player::new).cycle()) {
        let position = Position::new(format!("4n+track={length}").parse().unwrap());
        let board = Geometry::new(position.rules()).seen_by(seat);
        let turned = position.diagram().svg().seen_by(seat);
        for picture in [turned, position.view(seat.into()).diagram().svg()].map(|it| it.to_string())
        {
            for place in board.places() {
                let Point { x, y } = board.point(place).unwrap();
                assert!(picture.contains(&format!(r#"<circle cx="{x}" cy="{y}""#)), "{place:?}");
                if let Place::Track(cell) = place {
                    assert_eq!(labels(&picture, &cell.to_string()), [(x, y + 4)]);
                }
            }
        }
    }
}

#[test]
fn protected_marbles_and_the_top_card_are_shown() {
    let mut game = Game::from_position("2n 0,10,11/20 3S/2H - 1 0".parse().unwrap());
    let shown = |game: &Game| {
        let picture = game.diagram().svg().to_string();
        ["protected", "top-card", "♠"].map(|mark| picture.matches(mark).count())
    };
    assert_eq!(shown(&game), [2, 0, 1]);
    game.play_text("3S 11+3").unwrap();
    assert_eq!(shown(&game), [1, 1, 1]);
    game.play_text("2H 20+2").unwrap();
    assert_eq!(shown(&game), [1, 0, 0]);
}

#[test]
fn a_view_shows_its_own_cards_and_the_backs_of_the_others() {
    let picture = POSITION
        .parse::<Position>()
        .unwrap()
        .view(Player::new(1).into())
        .diagram()
        .svg()
        .to_string();
    assert_eq!(["♠", "♥", "♦", "♣"].map(|suit| labels(&picture, suit).len()), [1, 0, 1, 1]);
    assert_eq!(picture.matches("#6b7a99").count(), 9);
}

/// The README's picture must stay current, and stands for all that the other tests leave out.
#[test]
fn the_last_move_is_marked() {
    let mut game = Game::from_position(POSITION.parse().unwrap());
    game.play_text("7S 12+4,0+3").unwrap();
    let picture = game.diagram().svg().to_string();
    let count = |class| picture.matches(&format!("class=\"{class}\"")).count();
    assert_eq!([count("marble"), count("trail"), count("killed")], [16 + 4, 2, 1]);
    assert_eq!(picture, include_str!("../../../../docs/jackaroo.svg"));
}

#[test]
fn a_fielding_and_a_swap_are_marked_with_a_dotted_line() {
    for mv in ["KS out", "JS 5~20"] {
        let mut game = Game::from_position("2n 5/20 JSKS/2H3H - 1 0".parse().unwrap());
        game.play_text(mv).unwrap();
        assert_eq!(game.diagram().svg().to_string().matches("stroke-dasharray").count(), 1, "{mv}");
    }
}
