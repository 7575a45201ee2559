//! Episodes: their laws at every kind of table, and what their numbers mean.

use jackaroo_rules::game_trait::conformance::{Conformance, Violation};
use jackaroo_rules::learn::{Episode, Learn};
use jackaroo_rules::{Game, SeededRandom, Viewer};

use crate::common::{STANDARD_TABLES, holding, mv, player, position, random_mix, rules};

pub(crate) fn observed(episode: &Episode, viewer: Viewer) -> (Vec<u8>, Vec<bool>) {
    let layout = episode.layout();
    let mut seen = (vec![9; layout.observation_len()], vec![true; layout.action_count()]);
    episode.observe(viewer, &mut seen.0, &mut seen.1).unwrap();
    seen
}

fn check_tables(mixes: u64) -> Result<(), Violation> {
    let mut random = SeededRandom::new(2);
    let mixed = (0..mixes).map(|_| random_mix(6, &mut random));
    for (seed, rules) in (0..).zip(STANDARD_TABLES.map(rules).into_iter().chain(mixed)) {
        Conformance::new().games(1).seed(seed).check_learning::<Episode>(&Game::new(rules))?;
    }
    Ok(())
}

#[test]
fn episodes_keep_the_laws() -> Result<(), Violation> {
    check_tables(8)
}

#[test]
#[ignore = "deep"]
fn episodes_keep_the_laws_at_many_tables() -> Result<(), Violation> {
    check_tables(300)
}

#[test]
fn each_kind_of_move_has_its_documented_number() {
    let crowd = "3,20,s3/30,40/45/60";
    let cases = [
        ("4n", crowd, "AS s3+1", 0),
        ("4n", crowd, "2H 3+2", 4 + 2),
        ("4n", crowd, "4D 20-4", 3 * 4 + 1),
        ("4n+red-jack", crowd, "JH 20+11", 13 * 4 + 1),
        ("4n+red-queen-burns", crowd, "QD 20+12", 14 * 4 + 1),
        ("4n", crowd, "QD 20+12", 11 * 4 + 1),
        ("4n", crowd, "AC 3+11", 60 + 2),
        ("4n", crowd, "KS out", 65),
        ("4c", crowd, "TS burn", 66),
        ("4n", "-/-/-/-", "9S discard", 68 + 8),
        ("4n+fold", "-/-/-/-", "9S fold", 83),
        ("4c", crowd, "5S 30+5", 84 + 1),
        ("4c", crowd, "5S 60+5", 84 + 8),
        ("4n", crowd, "7S 20+2,3+5", 96 + 6 * (3 + 1) + 1),
        ("4n", "73,s2,s3,s4/-/45,55/-", "7S 73+2,45+5", 168 + 1),
        ("4n", crowd, "JS 3~45", 172 + 2 * 12 + 4),
        ("4n+jack=any", crowd, "JS 30~60", 220 + 16 + 4),
    ];
    for (table, marbles, text, number) in cases {
        let episode = Episode::from_position(holding(table, marbles, &text[..2]));
        let action = episode.action_toward(mv(text.strip_prefix("9S f").map_or(text, |_| "fold")));
        assert_eq!(action.map(|action| action.number()), Some(number), "{text} at {table}");
    }
}

#[test]
fn the_seat_and_the_suits_make_no_difference() {
    let first = position("4c 0,12,s4/19,30/44/60 7SJS5S/2D9C3S/ASQD3H/4H4C3D - 3 0");
    let second = position("4c 3/19,31,s4/38,49/63 4H4C3D/7HJD5C/2D9C3S/ASQD3H - 0 1");
    let [first, second] = [first, second].map(Episode::from_position);
    for seat in 0..4 {
        let next = player((seat + 1) % 4);
        assert_eq!(observed(&first, player(seat).into()), observed(&second, next.into()));
    }
}

#[test]
fn an_observation_has_its_documented_entries() {
    let text = "4n+red-jack 8,s4/19,21/-/4 7S7HJH/2D9C3S/ASQD3H/4H4C3D - 3 0";
    let episode = Episode::from_position(position(text));
    let entries = observed(&episode, player(0).into()).0;
    let set = |from: usize, len| Vec::from_iter((0..len).filter(|&n| entries[from + n] == 1));
    assert_eq!(set(0, 56), [24, 25, 52], "the hand");
    assert_eq!(set(56, 56).len(), 40, "the cards played");
    assert_eq!(set(112, 40), [0, 1, 2, 3, 4, 5, 6, 7, 8], "the marble on s4");
    assert_eq!(set(152, 40), [0, 26, 26 + 11, 26 + 13], "the marble on 8");
    assert_eq!(set(192, 80), [0; 0], "the marbles at home");
    assert_eq!(set(272, 40), [0, 1, 2, 6, 8, 9, 10, 16, 17, 18, 24, 25, 26, 31, 34, 35]);
    assert_eq!(set(312, 320), [8, 79, 80 + 19, 80 + 21, 240 + 4], "the board");
    assert_eq!(entries.len(), 632);

    let entries = observed(&episode, player(1).into()).0;
    let to_move = [0, 1, 2, 3].map(|seat| entries[272 + 8 * seat + 6]);
    assert_eq!(to_move, [0, 0, 0, 1], "the mover, seen from the next seat");
}

#[test]
fn a_resigned_game_gives_an_episode_that_is_over() {
    let mut game = Game::default();
    game.resign(player(0)).unwrap();
    assert_eq!(Episode::from_game(&game).turn(), game.turn());
}
