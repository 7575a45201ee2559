//! Telling an untagged game from the games around it.

use super::*;

const PROBLEM: &str = "[Result \"0-1\"] [FEN \"W:WK27,K23:BK28,12\"] 0-1\n\n";
const FORFEIT: &str = "[White \"A\"] [Black \"B\"] [Result \"1-0\"] 1-0\n\n";

/// Random games, with the players' names and no tag that names the game.
fn untagged(rules: &str, count: u64) -> String {
    let strip =
        |seed| random_game(rules, 70, seed).record().to_string().replacen("GameType", "White", 1);
    (0..count).map(strip).collect()
}

#[test]
fn a_collection_of_any_game_opens_as_that_game() {
    for rules in [
        "tournament",
        "international",
        "russian",
        "brazilian",
        "czech",
        "italian",
        "pool",
        "spanish",
        "turkish",
        "frisian",
        "canadian",
    ] {
        let file = format!("{FORFEIT}{}{FORFEIT}", untagged(rules, 12));
        assert_eq!(told(&file), [rules; 14]);
        let rewritten: String =
            Reader::from_text(&file).map(|game| game.unwrap().to_string()).collect();
        assert_eq!(told(rewritten), [rules; 14]);
    }
}

#[test]
fn a_small_problem_belongs_to_the_larger_board_of_its_neighbours() {
    let games = untagged("international", 3);
    assert_eq!(told(format!("{PROBLEM}{games}{PROBLEM}{games}")), ["international"; 8]);
}

#[test]
fn damaged_games_are_errors_and_do_not_outvote_the_rest() {
    let damaged = PROBLEM.replace("12", "42");
    assert_eq!(
        told(format!("{damaged}{PROBLEM}{PROBLEM}")),
        ["larger_board", "tournament", "tournament"]
    );
    let found = told(format!("{}{}", damaged.repeat(3), PROBLEM.repeat(40)));
    assert_eq!(found, [["larger_board"; 3].as_slice(), &["tournament"; 40]].concat());
}

#[test]
fn collections_that_were_joined_keep_their_own_games() {
    let parts = [
        ("international", untagged("international", 40)),
        ("tournament", PROBLEM.repeat(40)),
        ("russian", untagged("russian", 40)),
        ("tournament", untagged("tournament", 40)),
        ("international", untagged("international", 40)),
    ];
    let expected: Vec<_> = parts.iter().flat_map(|(rules, _)| [*rules; 40]).collect();
    assert_eq!(told(parts.map(|(_, text)| text).concat()), expected);
}

#[test]
fn one_game_of_another_kind_opens_as_that() {
    let file = format!("{0}{1}{0}", untagged("tournament", 9), untagged("international", 1));
    assert_eq!(told(file)[8..11], ["tournament", "international", "tournament"]);
}

#[test]
fn games_in_numbers_do_not_decide_for_one_in_letters() {
    let (numbers, letters) = (untagged("tournament", 9), "[White \"A\"] 1. c3-d4 f6-g5 2-0\n\n");
    assert_eq!(told(format!("1. 11-15 23-19 *\n\n{letters}")), ["tournament", "in_doubt"]);
    let found = told(format!("{letters}{numbers}{letters}{numbers}"));
    assert_eq!(found[9..12], ["tournament", "in_doubt", "tournament"]);
    assert_eq!(found[0], "in_doubt");
}

#[test]
fn the_short_form_is_never_checkers() {
    assert_eq!(told("1. cd4 fg5 *"), ["russian"]);
}

#[test]
fn algebraic_moves_are_checkers_only_where_nothing_names_a_side() {
    assert_eq!(told("1. c3-d4 f6-g5"), ["tournament"]);
    for sided in ["1. c3-d4 f6-g5 1-0", "[White \"A\"] 1. c3-d4 f6-g5"] {
        assert_eq!(told(sided), ["in_doubt"]);
    }
    // A man takes backward, so the games that are left agree on the boards and the winner.
    assert_eq!(told("[FEN \"W:We3:Bd4,b4,h8\"] 1. e3:c5:a3 1-0"), ["russian"]);
}
