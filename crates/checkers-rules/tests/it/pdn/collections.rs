//! Other people's collections.

use std::fs;
use std::path::PathBuf;

use super::*;

fn files(folder: &str) -> Vec<PathBuf> {
    let shared =
        PathBuf::from(std::env::var_os("GAMES_SHARED_DIR").expect("GAMES_SHARED_DIR is set"));
    let paths = fs::read_dir(shared.join("data/pdn").join(folder))
        .unwrap()
        .map(|file| file.unwrap().path());
    let files: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|end| end == "pdn")).collect();
    assert!(!files.is_empty());
    files
}

#[test]
#[ignore = "needs GAMES_SHARED_DIR"]
fn english_games_reach_their_final_positions_and_survive_writing() {
    for path in files("english") {
        let last = |game: Result<Record, _>| {
            game.inspect(assert_survives_writing)
                .map_or("error".into(), |record| record.to_game().position().to_string())
        };
        let found: Vec<String> = Reader::open(&path).unwrap().map(last).collect();
        let expected = fs::read_to_string(path.with_extension("final")).unwrap();
        assert_eq!(found, expected.lines().collect::<Vec<_>>(), "{path:?}");
    }
}

#[test]
#[ignore = "needs GAMES_SHARED_DIR"]
fn international_games_are_refused_as_such() {
    for path in files("other-games") {
        for game in read_all(fs::read(&path).unwrap()) {
            let message = game.unwrap_err().to_string();
            // One problem has no GameType and no square above 32: only its moves give it away.
            let causes = ["another game", "10×10", "no legal move goes from 7 to 12"];
            assert!(causes.iter().any(|cause| message.contains(cause)), "{message}");
        }
    }
}

#[test]
#[ignore = "needs GAMES_SHARED_DIR"]
fn of_the_grammar_samples_only_those_that_are_also_checkers_are_read() {
    for path in files("syntax") {
        let expected: &[&str] = match path.file_stem().unwrap().to_str().unwrap() {
            "alphanumeric" => &["12-16"],
            "fen" => &["", "", "error"],
            _ => &["error"],
        };
        assert_eq!(summary(fs::read(&path).unwrap()), expected, "{path:?}");
    }
}
