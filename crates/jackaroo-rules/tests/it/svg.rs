//! What the picture shows.
#![cfg(feature = "svg")]

use jackaroo_rules::{Game, Player, Position};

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

fn are_neighbours(a: (i32, i32), b: (i32, i32)) -> bool {
    (32 * 32..35 * 35).contains(&((a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)))
}

#[test]
fn every_track_is_a_closed_ring_with_safe_zones_at_the_branches() {
    for (length, branch) in (64..=100).step_by(4).zip([1, 2].into_iter().cycle()) {
        let position = Position::new(format!("4n+track={length}+branch={branch}").parse().unwrap());
        let picture = position.diagram().svg().to_string();
        let hole = |cell: usize| labels(&picture, &(cell % length).to_string())[0];
        assert!((0..length).all(|cell| are_neighbours(hole(cell), hole(cell + 1))), "{length}");
        for player in 0..4 {
            let zone = ["s1", "s2", "s3", "s4"].map(|cell| labels(&picture, cell)[player]);
            assert!(
                are_neighbours(hole(length + player * length / 4 - branch), zone[0]),
                "{length}"
            );
            assert!(zone.windows(2).all(|pair| are_neighbours(pair[0], pair[1])), "{length}");
        }
    }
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
