//! What the tags say of the game and its winner, and what a rewrite makes of them.

use super::*;

#[test]
fn any_of_three_tags_names_the_game() {
    for (tags, first_move, rules) in [
        (r#"[Rules "russian"]"#, "c3-d4", "russian"),
        (r#"[Rules "Czech draughts"]"#, "c3-d4", "czech"),
        (r#"[Variant "American/English"]"#, "c3-d4", "tournament"),
        (r#"[Variant "Pool"]"#, "c3-d4", "pool"),
        (r#"[Variant "Portuguese"]"#, "c3-d4", "portuguese"),
        (r#"[Rules "casual+captures=huffing"]"#, "11-15", "casual+captures=huffing"),
        (r#"[GameType "21"] [Rules "huffing"]"#, "11-15", "tournament+captures=huffing"),
        (r#"[GameType "21"] [Rules "Suicide"]"#, "11-15", "english+giveaway"),
        (r#"[GameType "20"] [Rules "GAYP"] [Variant "Standard"]"#, "32-28", "international"),
        (
            r#"[GameType "98"] [Rules "international+repetition=off"]"#,
            "32-28",
            "international+giveaway+repetition=off",
        ),
    ] {
        let record = read(format!("{tags} 1. {first_move} 1-0"));
        assert_eq!((record.rules().to_string(), warnings(&record)), (rules.into(), vec![]));
    }
}

#[test]
fn what_leaves_the_game_or_the_winner_in_doubt_is_an_error() {
    for (text, code) in [
        (r#"[GameType "20"] [Variant "Frisian"] 32-28"#, "tags_disagree"),
        (r#"[GameType "26"] [Rules "russian"] c3-d4"#, "tags_disagree"),
        (r#"[Rules "Thai"] c3-d4"#, "other_game_type"),
        (r#"[GameType "20"] [Rules "huffing"] 32-28"#, "rules"),
        (r#"[Result "1-0"] [Result "0-1"] 11-15"#, "tag_repeated"),
        (r#"[Result "1-0"] 11-15 0-1"#, "results_differ"),
        (r#"[FEN "B:W6:B1"] 1x10 0-1"#, "result_against_board"),
        (r#"[GameType "21"] 1. 22-18 10-14 1-0"#, "starter_in_doubt"),
        (r#"[SetUp "1"] [GameType "21"] 1-0"#, "fen_missing"),
        (r#"[White "A"] [Black "B"] 1-0"#, "in_doubt"),
    ] {
        let error = refuse(text);
        assert_eq!(error.code(), code, "{text}");
    }
}

#[test]
fn a_delft_score_names_a_winner() {
    for (score, won_by) in [("4-6", "Black"), ("10-0", "White"), ("5-5", "nobody")] {
        for end in [score, "*"] {
            let record = read(format!("[Result \"{score}\"] 1. 32-28 19-23 {end}"));
            assert_eq!(
                (winner(&record), record.moves().len(), record.tag("Result")),
                (won_by, 2, Some(score))
            );
        }
    }
    let last_move = read(
        "[GameType \"20\"] [FEN \"W:WK3:B45\"] [Result \"3-7\"] 1. 3-8 45-50 2. 8-3 50-45 3. 3-9 *",
    );
    assert_eq!(last_move.moves().len(), 5);
}

#[test]
fn the_games_of_online_servers_are_written_by_their_numbers() {
    for (rules, fen, number) in [
        ("international+giveaway", None, "98"),
        ("international+breakthrough", None, "96"),
        ("frisian", Some("W:W46-50:B1-5"), "97"),
        ("russian+giveaway", None, "25"),
    ] {
        let game = Game::new(Kind::Draughts, Some(rules), fen).unwrap();
        let record = read(game.record().to_string());
        assert_eq!((record.tag("GameType"), record.to_game()), (Some(number), game));
    }
    let earlier = read("[GameType \"20\"] [Rules \"international+giveaway\"] 1. 32-28 *");
    assert_eq!(earlier.tag("GameType"), Some("98"));
}

#[test]
fn frysk_with_an_option_keeps_its_start_in_a_rewrite() {
    let record = read("[GameType \"97\"] [Rules \"frisian+giveaway\"] 1. 46-41 1-6 *");
    assert_eq!(read(record.to_string()).to_game(), record.to_game());
}

#[test]
fn a_jackaroo_record_after_pdn_is_not_taken_for_an_empty_game() {
    let file = "[Event \"Club\"] 1. 11-15 *\n\n[Jackaroo \"1\"]\n[Rules \"2n\"]\n\ndeal AS2S3S4S5S/AH2H3H4H5H\n";
    let error = any_game::Reader::from_text(file).nth(1).unwrap().unwrap_err();
    assert_eq!((error.code(), error.line()), ("other_game_type", 3), "{error}");
}

#[test]
fn only_a_game_that_is_certain_is_named_in_a_rewrite() {
    for (text, named) in [
        ("1. 11-15 23-19", None),
        ("1. 32-28", None),
        ("1. a3-a4", Some("30")),
        ("[FEN \"W:Wb6:Bc7,e7\"] 1. b6:h4", Some("25")),
    ] {
        assert_eq!(read(text).tag("GameType"), named, "{text}");
    }
}

#[test]
fn a_tag_cannot_be_set_that_would_change_the_game_or_its_length() {
    let mut record = random_game("russian", 4, 1).record();
    for (name, value) in [("Variant", "Giveaway"), ("Variant", "Czech"), ("PlyCount", "5")] {
        assert!(record.set_tag(name, value).is_err(), "{value}");
    }
    for (name, value) in [("Variant", "Russian"), ("Variant", "Old Faithful"), ("PlyCount", "4")] {
        record.set_tag(name, value).unwrap();
    }
    let mut other = read("[Variant \"Czech\"] 1. c3-d4");
    other.set_game(&record.to_game()).unwrap();
    assert_eq!(read(other.to_string()).to_game(), record.to_game());
}

#[test]
fn a_rewrite_keeps_titles_and_percent_lines_with_their_games() {
    let file = "Club games\n% first\n[Event \"a\"]\n% among tags\n1. 11-15 1-0 well played\n\n% second\nRound 2\n\n[Event \"b\"]\n1. 9-13 *\n% last";
    let rewrite =
        |text: &str| Vec::from_iter(Reader::from_text(text).map(|game| game.unwrap().to_string()));
    let games = rewrite(file);
    assert!(
        games[0].starts_with("% Club games\n% first\n% among tags\n% well played\n[Event"),
        "{games:?}"
    );
    assert!(games[1].starts_with("% second\n% Round 2\n% last\n[Event"), "{games:?}");
    assert_eq!(rewrite(&games.concat()), games);

    let flooded = read(format!("{}1. 11-15 *", "% filler\n".repeat(10_000)));
    assert_eq!(warnings(&flooded), ["text_skipped"]);
}

#[test]
fn a_jackaroo_record_is_told_from_pdn() {
    let game = random_game("2n", 30, 1);
    let file = format!("\u{feff}Family night\r\n\r\n{}", game.record());
    assert_eq!(read(&file).to_game(), game);
    let error = Reader::from_text(&file).only(Kind::Checkers).into_record().unwrap_err();
    assert_eq!(error.to_string(), "this is a Jackaroo record, and not checkers");
    assert_eq!(
        Reader::from_text(&file).with_max_bytes(99).into_record().unwrap_err().code(),
        "too_large"
    );
}
