//! Games, views and PDN that release 0.1.1 wrote, under the draws that it had.
#![cfg(feature = "serde")]

use draughts_rules::{Ending, Game, Rules, View, pdn::Record};
use serde_json::{Value, from_value, json};
use test_kit::stored::{opened, reloaded};

/// Each line is a game and its view, both in JSON and in postcard, and then its PDN as a JSON text.
const SAMPLES: &str = include_str!("../samples/earlier-draws.tsv");

/// What opening a game or a view has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Nothing,
    DrawSwitchedOff,
    DrawDeclared,
    Both,
}

/// Checks that `game` stands where the `stored` game or view did, with the same outcome.
fn change(stored: &Value, game: &Game) -> Change {
    let rules: Rules = from_value(stored["rules"].clone()).unwrap();
    let ending: Option<Ending> = from_value(stored["ending"].clone()).unwrap();
    assert_eq!(game.position().to_string(), stored["position"]);
    assert_eq!(game.outcome(), ending.map(Ending::outcome), "{stored}");
    if !matches!(ending, Some(Ending::Repetition | Ending::NoProgress | Ending::Endgame(_))) {
        assert_eq!(game.ending(), ending);
    }
    assert!([rules, rules.with_endgame_draws(false)].contains(&game.rules()));
    let is_declared = game.ending() != ending && game.ending() == Some(Ending::Adjudication(None));
    match (game.rules() != rules, is_declared) {
        (false, false) => Change::Nothing,
        (true, false) => Change::DrawSwitchedOff,
        (false, true) => Change::DrawDeclared,
        (true, true) => Change::Both,
    }
}

fn open_whole(line: &str) -> [Change; 2] {
    let fields = Vec::from_iter(line.split('\t'));
    let [stored, stored_view, pdn] = [0, 2, 4].map(|at| fields[at].parse::<Value>().unwrap());
    let (game, view): (Game, View) = (opened(fields[0], fields[1]), opened(fields[2], fields[3]));
    assert_eq!(json!(game)["moves"], stored["moves"]);
    assert_eq!(json!(game)["start"], stored["start"]);
    assert_eq!(json!(view)["viewer"], stored_view["viewer"]);
    assert_eq!(view.last_move(), game.last_move());
    assert_eq!(view.legal_moves(), game.view(view.viewer()).legal_moves());
    reloaded(&(game.clone(), view.clone(), game.view(view.viewer())));
    assert_eq!(from_value::<Game>(stored.clone()).unwrap(), game, "with sorted keys");

    let record: Record = pdn.as_str().unwrap().parse().unwrap();
    assert_eq!(record.warnings(), []);
    let written_again = [&record.to_game(), &game].map(|game| Record::from_game(game).to_string());
    for record in written_again.map(|text| text.parse().unwrap()).into_iter().chain([record]) {
        let [read, _] = reloaded(&Record::to_game(&record));
        assert!(read.moves().eq(game.moves()) && read.outcome() == game.outcome(), "{record}");
    }
    [change(&stored, &game), change(&stored_view, view.recent())]
}

#[test]
fn what_was_stored_under_other_draws_opens_whole_and_can_be_saved_again() {
    let mut changes = Vec::from_iter(SAMPLES.lines().map(|line| open_whole(line)[0]));
    changes.sort();
    changes.dedup();
    assert_eq!(
        changes,
        [Change::Nothing, Change::DrawSwitchedOff, Change::DrawDeclared, Change::Both]
    );
}
