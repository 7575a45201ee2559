//! Other people's collections, with no game named.

use std::{fs, path::PathBuf};

use super::*;

fn shared(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("GAMES_SHARED_DIR").expect("GAMES_SHARED_DIR is set"))
        .join("data/pdn")
        .join(path)
}

#[test]
#[ignore = "needs GAMES_SHARED_DIR"]
fn each_reaches_its_final_positions() {
    for (name, kind, rules) in [
        ("english/tinsley", Kind::Checkers, "tournament"),
        ("english/tricks", Kind::Checkers, "tournament"),
        ("english/goulds", Kind::Checkers, "tournament"),
        ("english/german_open_2004", Kind::Checkers, "tournament"),
        ("variants/international", Kind::Draughts, "international"),
        ("variants/russian", Kind::Draughts, "russian"),
        ("variants/czech", Kind::Draughts, "czech"),
    ] {
        let seen = |game: Game| (game.rules().kind(), game.position());
        let finals = fs::read_to_string(shared(&format!("{name}.final"))).unwrap();
        let expected =
            finals.lines().map(|fen| Game::new(kind, Some(rules), Some(fen)).ok().map(seen));
        let games: Vec<_> = Reader::open(shared(&format!("{name}.pdn"))).unwrap().collect();
        assert!(games.iter().flatten().all(|record| record.rules().to_string() == rules), "{name}");
        let found =
            games.iter().map(|game| game.as_ref().ok().map(|record| seen(record.to_game())));
        assert_eq!(Vec::from_iter(found), Vec::from_iter(expected), "{name}");
    }
}

#[test]
#[ignore = "needs GAMES_SHARED_DIR"]
fn the_problems_and_the_delft_games_are_international() {
    let open = |name| fs::read(shared(&format!("other-games/{name}.pdn"))).unwrap();
    assert_eq!(told(open("Cat.D1")), ["international"; 19]);
    let winners =
        Vec::from_iter(Reader::from_bytes(&open("delfts")).map(|game| winner(&game.unwrap())));
    assert_eq!(winners, ["Black", "Black"]);
}
