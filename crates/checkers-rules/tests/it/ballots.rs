//! The three-move ballots.

use std::collections::HashSet;

use checkers_rules::{Ballot, Game, Rules};

use crate::common::every_rule_set;

#[test]
fn ballots_are_numbered_from_1_to_174() {
    assert!(Ballot::all().map(Ballot::number).eq(1..=174));
    assert!((0..=u8::MAX).filter_map(Ballot::new).eq(Ballot::all()));
    assert_eq!(Ballot::all().filter(|ballot| ballot.is_played()).count(), 156);
    assert_eq!(format!("{:>18}", Ballot::new(4).unwrap()), "  9-13 22-17 13x22");
}

#[test]
fn every_ballot_is_legal_under_all_rules_and_has_its_own_position() {
    for (ballot, rules) in Ballot::all()
        .flat_map(|ballot| every_rule_set().into_iter().map(move |rules| (ballot, rules)))
    {
        let mut game = Game::new(rules);
        ballot.moves().into_iter().for_each(|mv| game.play(mv).unwrap());
        assert_eq!((ballot.position(rules), &ballot.game(rules)), (*game.position(), &game));
    }
    let positions = Ballot::all().map(|ballot| ballot.position(Rules::TOURNAMENT));
    assert_eq!(positions.collect::<HashSet<_>>().len(), 174);
}

#[test]
#[ignore = "needs GAMES_SHARED_DIR"]
fn ballots_match_the_published_list() {
    let shared = std::env::var("GAMES_SHARED_DIR").expect("GAMES_SHARED_DIR is set");
    let list = std::fs::read_to_string(format!("{shared}/data/ballots.tsv")).unwrap();
    let published: Vec<&str> =
        list.lines().skip(1).map(|row| row.trim_end_matches(" (added 2003)")).collect();
    let row = |ballot: Ballot| {
        let ([a, b, c], status) =
            (ballot.moves(), if ballot.is_played() { "accepted" } else { "barred" });
        format!("{}\t{a} {b} {c}\t{status}", ballot.number())
    };
    assert_eq!(Ballot::all().map(row).collect::<Vec<_>>(), published);
}
