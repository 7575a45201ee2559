//! The tables' contents.

use checkers_engine::generic::Plan;
use checkers_engine::{Endgames, EndgamesError, Material, Score};
use checkers_rules::{Captures, GameState, Position, Rules};

use crate::common::{FOUR, THREE, positions};

/// What the position's moves make it, by the tables' word on where they lead.
fn by_its_moves(endgames: &Endgames, position: Position) -> Score {
    let mut after = Vec::new();
    position.for_each_successor(|next| after.push(endgames.probe(next).unwrap()));
    let plies = |wanted: fn(u32) -> Score| {
        after.iter().filter_map(move |&score| match score {
            Score::Win(plies) | Score::Loss(plies) if score == wanted(plies) => Some(plies + 1),
            _ => None,
        })
    };
    match plies(Score::Loss).min() {
        Some(plies) => Score::Win(plies),
        None if after.contains(&Score::Draw) => Score::Draw,
        None => Score::Loss(plies(Score::Win).max().unwrap()),
    }
}

#[test]
fn each_result_follows_from_those_after_its_moves() {
    for position in positions(3, Rules::TOURNAMENT, 1).take(5_000) {
        assert_eq!(THREE.probe(&position), Some(by_its_moves(&THREE, position)), "{position}");
    }
}

#[test]
fn king_against_king_has_the_published_results() {
    let kings = Material { kings: [1, 1], men: [0, 0] };
    let (_, census) = THREE.census().find(|&(material, _)| material == kings).unwrap();
    assert_eq!((census.wins, census.draws, census.losses), (230, 654, 108));
    assert_eq!((census.longest_win, census.longest_loss), (Some(11), Some(10)));
    assert_eq!(THREE.probe(&"B:WK10:B2,3".parse().unwrap()), Some(Score::Win(61)));
}

#[test]
fn they_say_nothing_of_other_rules_or_more_pieces() {
    for captures in [Captures::Optional, Captures::Huffing] {
        let rules = Rules::TOURNAMENT.with_captures(captures);
        assert_eq!(THREE.probe(&Position::from_fen("B:WK14:BK1,K2", rules).unwrap()), None);
    }
    assert_eq!(THREE.probe(&"B:WK14,K15:BK1,K2".parse().unwrap()), None);
    assert_eq!(THREE.probe(&"B:W:BK1,K2".parse().unwrap()), None);
    assert_eq!(THREE.probe(&"W:W:BK1,K2".parse().unwrap()), Some(Score::Loss(0)));
}

#[test]
fn positions_are_counted_for_up_to_six_pieces() {
    let plan = |pieces| Plan::<Position>::new(Rules::TOURNAMENT, pieces);
    let positions = [2, 3, 4, 5].map(|pieces| plan(pieces).unwrap().positions());
    let exactly = [0, 1, 2].map(|fewer| positions[fewer + 1] - positions[fewer]);
    assert_eq!((positions[0], exactly), (3_488, [196_032, 6_209_316, 139_450_808]));
    assert!(plan(6).unwrap().size() > 2 * plan(6).unwrap().positions());
    assert!(plan(7).is_err() && plan(usize::MAX).is_err());
    for pieces in [0, 1, 6, usize::MAX] {
        assert_eq!(Endgames::build(pieces).unwrap_err(), EndgamesError::Pieces(pieces));
    }
}

#[cfg(feature = "std")]
#[test]
fn threads_build_the_same_tables_and_report_every_position() {
    let mut done = 0;
    let plan = Plan::<Position>::new(Rules::TOURNAMENT, 3).unwrap();
    let built = plan.clone().build_on_threads(3, |more| done += more).unwrap();
    assert!(built.as_bytes() == THREE.as_bytes());
    assert_eq!(done, plan.positions());
}

#[test]
#[ignore = "builds the tables of four pieces"]
fn four_pieces_keep_the_bytes_of_version_1() {
    assert_eq!(FOUR.as_bytes().last_chunk(), Some(&[186, 17, 220, 85]));
}

#[test]
#[ignore = "needs GAMES_SHARED_DIR"]
fn four_pieces_reproduce_an_independent_computation() {
    let shared = std::env::var("GAMES_SHARED_DIR").expect("GAMES_SHARED_DIR is set");
    let table = std::fs::read_to_string(format!("{shared}/data/endings.tsv")).unwrap();
    let (mut expected, mut found) = (Vec::new(), Vec::new());
    for row in table.lines().skip(1) {
        let (figures, fen) = row.rsplit_once('\t').unwrap();
        let figures: Vec<i64> = figures.split('\t').map(|figure| figure.parse().unwrap()).collect();
        assert_eq!(FOUR.probe(&fen.parse().unwrap()), Some(Score::Win(figures[8] as u32)));
        expected.push(figures);
    }
    for (Material { kings, men }, census) in FOUR.census() {
        let counts =
            [census.wins + census.draws + census.losses, census.wins, census.draws, census.losses];
        let mut row = [kings[0], men[0], kings[1], men[1]].map(i64::from).to_vec();
        row.extend(counts.map(|count| count as i64));
        row.extend(
            [census.longest_win, census.longest_loss].map(|plies| plies.map_or(-1, i64::from)),
        );
        found.push(row);
    }
    expected.sort();
    found.sort();
    assert_eq!(found, expected);
}
